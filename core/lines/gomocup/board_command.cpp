#include "core/lines/gomocup/board_command.h"

#include "core/game/game_tree.h"
#include "core/lines/gomocup/protocol.h"
#include "core/lines/move_effects.h"
#include "core/lines/opening.h"

#include <istream>

namespace quadrille::lines::gomocup {
namespace {

Result<State> played(State state, const std::vector<Cell>& moves) {
    for (const Cell point : moves) {
        auto next =
            state.outcome == ColourOutcome::Undecided ? placeOrChoose(state, point) : gameIsOver();
        if (!next)
            return next;
        state = std::move(*next);
    }
    return state;
}

// In another order, the same stones could make a five or a foul that never stood on the board.
Result<State> placed(State state, const std::vector<Cell>& own, const std::vector<Cell>& theirs) {
    for (const auto* points : {&own, &theirs})
        for (const Cell point : *points)
            if (std::exchange(state.stones[point],
                              points == &own ? state.toMove : opponent(state.toMove)))
                return Text::verbatim(formatXy(point) + " is given twice");
    const auto hasWon = [&](Colour colour) {
        return hasFullRow(state.stones, state.rules, colour);
    };
    if (std::ranges::any_of(bothColours, hasWon) || !state.stones.contains(std::nullopt))
        return gameIsOver();
    return state;
}

} // namespace

Text expected(std::string_view wanted, std::string_view got) {
    return Text::verbatim("expected " + std::string(wanted) + ", not \"" + excerpt(got) + '"');
}

Text notTheLastStone(Cell point) {
    return Text::verbatim(formatXy(point) + " is not the last stone");
}

Result<Cell> readPoint(Size board, std::string_view text) {
    if (const auto point = parseXy(text); point && board.contains(*point))
        return *point;
    return expected("x,y from 0,0 to " + formatXy({board.rows - 1, board.columns - 1}), text);
}

Result<std::vector<std::string>> readStoneLines(std::istream& in) {
    constexpr std::size_t maxLines = 2000;
    std::vector<std::string> lines;
    for (std::string line; std::getline(in, line);) {
        if (equalsIgnoringCase(trimmed(line), "DONE")) {
            if (lines.size() > maxLines)
                return Text::verbatim("these are more stones than a game has");
            return lines;
        }
        if (!trimmed(line).empty() && lines.size() <= maxLines)
            lines.emplace_back(trimmed(line));
    }
    return Text::verbatim("the stones ended without DONE");
}

Result<State> withoutStone(State state, Cell point) {
    if (state.rules.hasCaptures() && !state.isSetUp) {
        if (state.moves.empty() || state.moves.back() != point)
            return notTheLastStone(point);
        state.moves.pop_back();
        return played(State{state.rules}, state.moves);
    }
    // The stones of BOARD may have come in any order.
    state.toMove = opponent(state.toMove);
    if (std::exchange(state.stones[point], std::nullopt) != state.toMove)
        return notTheLastStone(point);
    std::erase(state.moves, point);
    return state;
}

Result<State> boardPosition(const Rules& rules, const std::vector<std::string>& lines) {
    std::vector<Cell> own;
    std::vector<Cell> theirs;
    for (const std::string_view line : lines) {
        const auto fields = split(line, ',');
        if (fields.size() != 3 || (fields[2] != "1" && fields[2] != "2"))
            return expected("x,y,1 or x,y,2", line);
        const auto point = readPoint(rules.board, line.substr(0, line.rfind(',')));
        if (!point)
            return point.error();
        (fields[2] == "1" ? own : theirs).push_back(*point);
    }
    State state{rules};
    if (!areEven(own.size(), theirs.size())) {
        state.isSetUp = true;
        state.rules.opening = Opening::Free;
        state.toMove = lines.front().ends_with('1') ? Colour::First : Colour::Second;
        return placed(state, own, theirs);
    }
    for (std::size_t left = lines.size(); left > 0; --left)
        state.moves.push_back((left % 2 == 0 ? own : theirs)[state.moves.size() / 2]);
    state.toMove = own.size() == theirs.size() ? Colour::First : Colour::Second;
    return rules.hasCaptures() ? played(State{rules}, state.moves) : placed(state, own, theirs);
}

Result<State> swap2Position(const Rules& rules, const std::vector<std::string>& lines) {
    if (!lines.empty() && lines.size() != 3 && lines.size() != 5)
        return Text::verbatim("SWAP2BOARD takes no stone, three or five");
    std::vector<Cell> moves;
    for (const std::string& line : lines) {
        const auto point = readPoint(rules.board, line);
        if (!point)
            return point.error();
        moves.push_back(*point);
    }
    return played(State{rules}, moves);
}

} // namespace quadrille::lines::gomocup
