#include "core/lines/coach/threats.h"

#include "core/game/review.h"
#include "core/lines/move_effects.h"
#include "core/lines/renju.h"

namespace quadrille::lines {
namespace {

using Kind = Threat::Kind;
using Threats = std::vector<Threat>;

/// Whether a row that fills those points would run on into a stone that makes it too long.
bool wouldOverrun(const State& state, Colour colour, Cell first, Cell axis, int points) {
    return state.rules.mustBeExact(colour) && (state.stones.holds(first - axis, colour) ||
                                               state.stones.holds(first + points * axis, colour));
}

/// Whether a stone on the one gap among those points would be a foul.
bool isGapForbidden(const State& state, Colour colour, Cell first, Cell axis, int points) {
    for (int step = 0; step < points && state.rules.hasFoulsFor(colour); ++step)
        if (const Cell point = first + step * axis; !state.stones[point])
            return foulAt(state.stones, point).has_value();
    return false;
}

/// The span of that side's stones among some points, if they fill all but one, which is empty.
std::optional<Line> nearlyFilled(const State& state, Colour colour, Cell first, Cell axis,
                                 int points) {
    std::optional<Line> span;
    int gaps = 0;
    for (int step = 0; step < points; ++step) {
        const Cell point = first + step * axis;
        if (state.stones.holds(point, colour))
            span = Line{span ? span->first : point, point};
        else if (!state.stones.holds(point, std::nullopt) || ++gaps > 1)
            return std::nullopt;
    }
    return gaps == 1 ? span : std::nullopt;
}

void addRows(const State& state, Colour colour, Cell axis, Threats& threats) {
    const std::size_t firstOfThisAxis = threats.size();
    // One row of stones is one threat, however many ways it has to grow.
    const auto add = [&](Kind kind, const std::optional<Line>& span) {
        if (span && std::ranges::none_of(
                        std::span(threats).subspan(firstOfThisAxis), [&](const Threat& known) {
                            return known.span.covers(span->first) || known.span.covers(span->last);
                        }))
            threats.push_back({kind, colour, *span});
    };
    const std::vector<Cell> points = state.rules.board.cells();
    for (const Cell first : points)
        if (!wouldOverrun(state, colour, first, axis, lineToWin))
            add(Kind::Four, nearlyFilled(state, colour, first, axis, lineToWin));
    for (const Cell first : points)
        if (state.stones.holds(first, std::nullopt) &&
            state.stones.holds(first + lineToWin * axis, std::nullopt) &&
            !wouldOverrun(state, colour, first, axis, lineToWin + 1))
            if (const auto span = nearlyFilled(state, colour, first + axis, axis, lineToWin - 1);
                span && !isGapForbidden(state, colour, first + axis, axis, lineToWin - 1))
                add(Kind::OpenThree, span);
}

void addExposed(const State& state, Colour colour, Threats& threats) {
    for (const Cell point : state.stones.cellsHolding(std::nullopt)) {
        for (const Cell stone : capturesBy(state, point, opponent(colour))) {
            if (distance(point, stone) == 1)
                threats.push_back({Kind::Exposed, colour, {stone, stone}});
            threats.back().span.last = stone;
        }
    }
}

/// In how many directions a stone of that side on an empty point would stand in an open row of
/// that many, as an open three does.
std::ptrdiff_t openRowsAt(const State& state, Colour colour, Cell point, int stones) {
    const auto fits = [&](Cell before, Cell axis) {
        int own = 1;
        for (int step = 0; step <= lineToWin; ++step) {
            const Cell next = before + step * axis;
            if (step > 0 && step < lineToWin && state.stones.holds(next, colour))
                ++own;
            else if (!state.stones.holds(next, std::nullopt))
                return false;
        }
        return own == stones && !wouldOverrun(state, colour, before, axis, lineToWin + 1);
    };
    return std::ranges::count_if(axes, [&](Cell axis) {
        for (int back = 1; back < lineToWin; ++back)
            if (fits(point + -back * axis, axis))
                return true;
        return false;
    });
}

/// The threats on the board before a move and after it.
class ThreatChange {
public:
    ThreatChange(const State& before, const State& after)
        : before_(threatsOn(before)), after_(threatsOn(after)), move_(after.moves.back()) {}

    bool had(Kind kind, Colour colour) const { return count(before_, kind, colour) > 0; }
    bool removes(Kind kind, Colour colour) const {
        return count(after_, kind, colour) < count(before_, kind, colour);
    }
    bool adds(Kind kind, Colour colour) const {
        return count(after_, kind, colour) > count(before_, kind, colour);
    }
    /// How many pass through the new stone.
    std::ptrdiff_t makes(Kind kind, Colour colour) const {
        return std::ranges::count_if(after_, [&](const Threat& threat) {
            return threat.kind == kind && threat.colour == colour && threat.span.covers(move_);
        });
    }

private:
    static std::ptrdiff_t count(const Threats& threats, Kind kind, Colour colour) {
        return std::ranges::count_if(threats, [&](const Threat& threat) {
            return threat.kind == kind && threat.colour == colour;
        });
    }

    Threats before_;
    Threats after_;
    Cell move_;
};

std::optional<Text> describeDefence(const State& state, const State& next,
                                    const ThreatChange& change) {
    const Colour other = next.toMove;
    if (hasFullRow(state.stones, state.rules, other))
        return phrase("LineCoach", "It breaks the opponent's five by a capture.");
    if (!canWinAtOnce(state, other) || canWinAtOnce(next, other))
        return std::nullopt;
    if (!change.had(Kind::Four, other))
        return phrase("LineCoach", "It stops the capture that would have won the game.");
    if (longestRow(state, next.moves.back(), other) >= lineToWin)
        return phrase("LineCoach", "It blocks a four.");
    if (change.removes(Kind::Four, other) && !next.justCaptured.empty())
        return phrase("LineCoach", "It captures the stones that hold the opponent's four.");
    return phrase("LineCoach", "It keeps the opponent from winning at once.");
}

} // namespace

Threats threatsOn(const State& state) {
    Threats threats;
    for (const Colour colour : bothColours) {
        for (const Cell axis : axes)
            addRows(state, colour, axis, threats);
        addExposed(state, colour, threats);
    }
    return threats;
}

BoardMarks threatMarks(const State& state) {
    using enum BoardMark::Shape;
    const std::array looks{std::pair(DottedLine, phrase("LineCoach", "open three")),
                           std::pair(SolidLine, phrase("LineCoach", "four")),
                           std::pair(Outline, phrase("LineCoach", "can be captured"))};
    BoardMarks marks;
    for (const auto& [kind, colour, span] : threatsOn(state)) {
        const auto& [shape, description] = looks.at(static_cast<std::size_t>(kind));
        marks.push_back({shape, span.first, description, 0, colour, span.last});
    }
    return marks;
}

bool canWinAtOnce(const State& state, Colour colour) {
    return hasFullRow(state.stones, state.rules, colour) ||
           std::ranges::any_of(state.stones.cellsHolding(std::nullopt),
                               [&](Cell point) { return winsAtOnce(state, point, colour); });
}

Text describeMove(const State& state, Cell move) {
    const Colour own = state.toMove;
    const Colour other = opponent(own);
    const State next = *play(state, move);
    if (next.outcome == winFor(own))
        return next.winningLines.empty() ? phrase("LineCoach", "It makes the winning capture.")
                                         : phrase("LineCoach", "It makes five in a row.");
    if (const auto foul = foulAt(state, move))
        return phrase("LineCoach", "It makes %1, which loses for Black.").with(nameOf(*foul));
    if (next.outcome == winFor(other))
        return phrase("LineCoach", "It ends the game in the opponent's favour.");
    const ThreatChange change(state, next);
    if (const auto defence = describeDefence(state, next, change))
        return *defence;

    const bool captures = !next.justCaptured.empty();
    const std::vector<std::pair<bool, Text>> facts{
        {hasFullRow(next.stones, next.rules, own),
         phrase("LineCoach", "It makes five, which wins unless a capture breaks it.")},
        {!next.justPoofed.empty(), phrase("LineCoach", "It gives up %n stone(s) in a bracket.",
                                          nullptr, std::ssize(next.justPoofed))},
        {std::ranges::any_of(forbiddenPoints(next),
                             [&](Cell point) { return winsAtOnce(next, point, own); }),
         phrase("LineCoach", "It makes a four that Black is forbidden to block.")},
        {change.makes(Kind::Four, own) + change.makes(Kind::OpenThree, own) > 1, makesTwoThreats()},
        {change.removes(Kind::OpenThree, other) && !captures,
         phrase("LineCoach", "It blocks an open three.")},
        {change.removes(Kind::OpenThree, other),
         phrase("LineCoach", "It breaks an open three by a capture.")},
        {next.justCaptured.size() == 2, phrase("LineCoach", "It captures a pair.")},
        {captures,
         phrase("LineCoach", "It captures %n stone(s).", nullptr, std::ssize(next.justCaptured))},
        {change.makes(Kind::Four, own) > 0 && canWinAtOnce(next, own),
         phrase("LineCoach", "It makes a four, which must be answered.")},
        {change.makes(Kind::Four, own) > 0,
         phrase("LineCoach", "It makes a four, though a fifth stone would not win at once.")},
        {change.makes(Kind::OpenThree, own) > 0, phrase("LineCoach", "It makes an open three.")},
        {change.removes(Kind::Exposed, own),
         phrase("LineCoach", "It shields stones that could be captured.")},
        {change.adds(Kind::Exposed, other), phrase("LineCoach", "It threatens a capture.")},
        {legalMoves(state).size() == 1, phrase("LineCoach", "It is the only legal move.")},
        {openRowsAt(state, other, move, 3) > 0,
         phrase("LineCoach", "It takes a point where the opponent could make an open three.")},
        {openRowsAt(state, own, move, 2) > 1,
         phrase("LineCoach", "It prepares open threes in several directions.")},
        {openRowsAt(state, own, move, 2) > 0, phrase("LineCoach", "It prepares an open three.")},
        {true, phrase("LineCoach", "It is a quiet move, with no direct threat.")}};
    return std::ranges::find(facts, true, &std::pair<bool, Text>::first)->second;
}

} // namespace quadrille::lines
