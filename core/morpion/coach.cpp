#include "core/game/review.h"
#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/lines/coach/variations.h"
#include "core/morpion/game.h"
#include "core/morpion/solver.h"

namespace quadrille::morpion {
namespace {

int signOf(const SolvedMove& move) {
    return std::clamp(move.value, -1, 1);
}

std::ptrdiff_t threatsBy(const State& state, Colour colour) {
    return std::ranges::count_if(legalMoves(state),
                                 [&](Cell square) { return winsAtOnce(state, square, colour); });
}

/// Among equal moves, one that blocks a line, and then the nearest to the middle.
SolvedMove bestOf(const State& state, const std::vector<SolvedMove>& solved) {
    return std::ranges::max(solved, {}, [&](const SolvedMove& move) {
        return std::tuple(move.value, winsAtOnce(state, move.square, opponent(state.toMove)),
                          distanceToEdge(state.rules.board, move.square));
    });
}

/// For a move that is as good as any.
Text explain(const State& state, const std::vector<SolvedMove>& solved, const SolvedMove& move) {
    if (move.value < 0)
        return lastsLongest();
    if (move.moves == 1)
        return phrase("MorpionCoach", "It completes a line.");
    if (move.value > 0)
        return threatsBy(*play(state, move.square), state.toMove) > 1 ? makesTwoThreats()
                                                                      : winsByForce(move.moves);
    if (winsAtOnce(state, move.square, opponent(state.toMove)))
        return phrase("MorpionCoach", "It blocks a line that was about to be completed.");
    if (solved.size() > 1 && std::ranges::count(solved, 0, &SolvedMove::value) == 1)
        return phrase("MorpionCoach", "It is the only move that keeps the draw.");
    return phrase("MorpionCoach", "It keeps the draw; no move wins by force.");
}

/// The move, then perfect play.
std::vector<Cell> perfectLine(State state, Cell first, const std::stop_token& stop) {
    std::vector<Cell> line{first};
    for (state = *play(state, first); state.outcome == ColourOutcome::Undecided;
         state = *play(state, line.back()))
        line.push_back(bestOf(state, solveMoves(state, stop)).square);
    return line;
}

BoardMarks bestLine(const State& state, Cell first, const std::stop_token& stop) {
    constexpr std::size_t shownMoves = 5;
    const std::vector<Cell> line = perfectLine(state, first, stop);
    return marksOf(state, std::span(line).first(std::min(line.size(), shownMoves)));
}

void analyseAnyGrid(const State& state, const AnalysisRequest& request) {
    if (!isSmall(state.rules)) {
        analyse(state, request);
        return;
    }
    std::vector<SolvedMove> solved = solveMoves(state, request.stop);
    const auto depth = static_cast<int>(solved.size());
    const PositionKey key = keyOf(state);
    AnalysisLines lines;
    while (!solved.empty() && std::ssize(lines) < request.lines && !request.stop.stop_requested()) {
        const SolvedMove best = bestOf(state, solved);
        std::erase_if(solved, [&](const SolvedMove& move) {
            return key.classOf(move.square) == key.classOf(best.square);
        });
        const std::vector<Cell> moves = perfectLine(state, best.square, request.stop);
        lines.push_back({{},
                         (1 + signOf(best)) / 2.0,
                         signOf(best) * best.moves,
                         depth,
                         marksOf(state, moves)});
        for (const Cell move : moves)
            lines.back().moves.push_back(formatMove(state.rules, move));
    }
    if (!request.stop.stop_requested())
        request.report(lines);
}

Judgement judge(const State& state, Cell square, const std::stop_token& stop) {
    const std::vector<SolvedMove> solved = solveMoves(state, stop);
    const SolvedMove played = *std::ranges::find(solved, square, &SolvedMove::square);
    const SolvedMove found = bestOf(state, solved);
    const SolvedMove best = played.value == found.value ? played : found;
    Judgement judgement{.best = formatMove(state.rules, best.square),
                        .standing =
                            (1 + (state.toMove == Colour::First ? 1 : -1) * signOf(played)) / 2.0,
                        .cost = (signOf(best) - signOf(played)) / 2.0};
    judgement.winsIn = played.value > 0 ? played.moves : 0;
    judgement.wasLost = best.value < 0;
    if (played.value == best.value) {
        judgement.comment = explain(state, solved, played);
    } else if (judgement.cost == 0 && (best.value < 0 || best.moves > 1)) {
        judgement.verdict = Verdict::Good;
        judgement.comment =
            (played.value > 0 ? phrase("Coach", "It still wins, but %1 was quicker.")
                              : phrase("Coach", "The game was already lost, but %1 lasted longer."))
                .with(judgement.best);
    } else {
        judgement.verdict = played.value < 0 || (best.moves == 1 && played.value == 0)
                                ? Verdict::Blunder
                                : Verdict::Mistake;
        judgement.comment = best.value > 0 ? missedWin(best.moves, judgement.best)
                                           : allowedWin(played.moves, judgement.best);
        judgement.missedWin = best.value > 0 ? best.moves : 0;
        judgement.line = bestLine(state, best.square, stop);
        judgement.line.push_back(errorOn(square));
    }
    return judgement;
}

bool winsHandsomely(const State& state, Seat seat) {
    constexpr int mostMoves = 15;
    return isSmall(state.rules) ? seat == Seat::Second
                                : state.stones.count(colourOf(state, seat)) <= mostMoves;
}

} // namespace

Capabilities<State, State> Morpion::capabilities() {
    return capabilitiesWith({analyseAnyGrid, lines::keyOf},
                            phrase("Morpion",
                                   "An engine for five in a row must speak the Gomocup protocol. "
                                   "Its name usually starts with \"pbrain-\"."),
                            winsHandsomely);
}

Hint Morpion::hint(const State& state, const std::stop_token& stop) {
    if (!isSmall(state.rules))
        return hintFor(state, stop);
    const std::vector<SolvedMove> solved = solveMoves(state, stop);
    const SolvedMove best = bestOf(state, solved);
    return {formatMove(state.rules, best.square),
            explain(state, solved, best),
            {adviceOn(best.square, state.toMove)}};
}

BoardMarks Morpion::overlay(const State& state, const std::stop_token& stop) {
    if (!isSmall(state.rules))
        return threatMarks(state);
    const std::array bySign{phrase("MorpionCoach", "loses"), phrase("MorpionCoach", "draws"),
                            phrase("MorpionCoach", "wins")};
    BoardMarks marks;
    for (const SolvedMove& move : solveMoves(state, stop))
        marks.push_back(
            {BoardMark::Shape::Label, move.square, bySign.at(signOf(move) + 1), signOf(move)});
    return marks;
}

Review Morpion::review(std::span<const PlayedMove<State>> moves, const ReviewRequest& request) {
    if (!moves.empty() && !isSmall(moves.front().before.rules))
        return reviewGame(moves, request);
    Review found{phrase("MorpionCoach", "Who wins with perfect play")};
    for (const PlayedMove<State>& move : moves) {
        if (request.stop.stop_requested())
            break;
        found.moves.push_back(judge(move.before, move.after.moves.back(), request.stop));
    }
    return found;
}

} // namespace quadrille::morpion
