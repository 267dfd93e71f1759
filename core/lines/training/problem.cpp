#include "core/lines/training/problem.h"

#include "core/game/review.h"
#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"
#include "core/lines/opening.h"
#include "core/lines/records/stones.h"

namespace quadrille::lines {
namespace {

/// Ten times what the first move of any standard puzzle needs.
constexpr std::int64_t nodesForAProof = 1'500'000;
constexpr std::int64_t nodesToRefute = 100'000;
constexpr std::size_t movesOfAnAnswer = 3;

/// `win` is the opponent's, as `refute` gives it.
Response refutationOf(const State& after, const std::optional<engine::ForcedWin>& win,
                      const Text& whyNotLost, const std::stop_token& stop) {
    if (after.outcome != ColourOutcome::Undecided)
        return {Response::Kind::Wrong,
                phrase("Exercises", "That ends the game, and not in your favour.")};
    const engine::SearchLimits limits{.nodes = nodesToRefute, .stop = stop};
    const std::vector<Cell> line =
        win ? winningLine(after, win->first, limits)
            : likelyLine(after, engine::search(after, {limits}).move(), movesOfAnAnswer,
                         {.nodes = nodesToRefute / 4, .stop = stop});
    const std::string answer = formatMove(after.rules, line.front());
    return {.kind = Response::Kind::Wrong,
            .words = win ? phrase("Exercises", "The opponent answers %1, and wins in %2.")
                               .with(answer)
                               .with(countOfMoves(win->moves))
                         : whyNotLost.with(answer),
            .marks = marksOf(after, line)};
}

bool isSlower(const Problem& problem, const GameTree& game, int movesLeft) {
    const int movesMade = static_cast<int>(game.ply() - problem.tree.ply() + 1) / 2;
    return problem.winsIn > 0 && movesMade + movesLeft > problem.winsIn;
}

Response praiseTheWin(const Problem& problem, const GameTree& game) {
    if (isSlower(problem, game, 0))
        return {.kind = Response::Kind::Over,
                .words = phrase("Exercises", "That wins, though there was a quicker way."),
                .stars = mostStars - 1};
    return {Response::Kind::Over, problem.goal == Problem::Goal::Improve
                                      ? phrase("Exercises", "That wins the game.")
                                      : problem.praise};
}

Response respondToAnAttack(const Problem& problem, const GameTree& game,
                           const std::stop_token& stop) {
    const State after = boardOf(game);
    const auto loss = engine::proveLoss(after, {.nodes = nodesForAProof, .stop = stop});
    if (!loss)
        return refutationOf(
            after, refute(after, stop),
            phrase("Exercises", "The opponent answers %1, and the coach finds no forced win."),
            stop);
    if (losesAtOnce(after, loss->first))
        return praiseTheWin(problem, game);
    const std::string defence = formatMove(after.rules, loss->first);
    return {Response::Kind::GoesOn,
            phrase("Exercises", "The opponent replies %1. Now win in %2.")
                .with(defence)
                .with(countOfMoves(loss->moves)),
            isSlower(problem, game, loss->moves) ? phrase("Exercises", "It wins, more slowly")
                                                 : phrase("Exercises", "Right"),
            defence};
}

bool passesReview(const State& before, const State& after, const std::stop_token& stop) {
    const std::array turns{PlayedMove<State>{seatToMove(before), {}, before, after}};
    const Review review = reviewPlay(turns, {.stop = stop});
    return !review.moves.empty() && review.moves.front().verdict <= Verdict::Good;
}

/// The search's choice, unless it is refuted. A puzzle has only a few defences.
std::optional<Cell> defenceIn(const State& state, const std::stop_token& stop) {
    constexpr std::size_t maxTries = 12;
    const engine::SearchLimits limits{.nodes = nodesToRefute, .stop = stop};
    engine::Engine engine;
    for (std::vector<Cell> tried; tried.size() < maxTries && !stop.stop_requested();) {
        const Cell move = engine.search(state, {.limits = limits, .excludedMoves = tried}).move();
        if (!refute(*play(state, move), stop))
            return move;
        tried.push_back(move);
    }
    return std::nullopt;
}

Response respondTo(const Problem& problem, const GameTree& game, const std::stop_token& stop) {
    using enum Problem::Goal;
    const State start = boardOf(problem.tree);
    const State after = boardOf(game);
    if (after.outcome == winFor(start.toMove))
        return praiseTheWin(problem, game);
    if (after.moves.back() == problem.answer)
        return {Response::Kind::Over, problem.praise};
    if (problem.goal == Win)
        return respondToAnAttack(problem, game, stop);
    const auto refutation = refute(after, stop);
    if (after.outcome != winFor(after.toMove) && !refutation &&
        (problem.goal == Defend ||
         (after.moves.back() != problem.mistake && passesReview(start, after, stop))))
        return {Response::Kind::Over, problem.praise};
    return refutationOf(after, refutation,
                        phrase("Exercises", "The opponent answers %1. There is a better move."),
                        stop);
}

std::optional<Hint> solutionOf(const Problem& problem, const GameTree& game,
                               const std::stop_token& stop) {
    const State state = boardOf(game);
    std::optional<Cell> move = problem.answer;
    if (problem.goal == Problem::Goal::Defend)
        move = defenceIn(state, stop);
    else if (const auto win = move ? std::nullopt
                                   : engine::solve(state, {.nodes = nodesForAProof, .stop = stop}))
        move = win->first;
    if (!move)
        return std::nullopt;
    return Hint{formatMove(state.rules, *move),
                describeMove(state, *move),
                {adviceOn(*move, state.toMove)}};
}

} // namespace

Exercise Problem::exercise(Text title, Text task) const {
    return {std::move(title), std::move(task), tree, std::bind_front(respondTo, *this),
            std::bind_front(solutionOf, *this)};
}

std::optional<engine::ForcedWin> refute(const State& after, const std::stop_token& stop) {
    return engine::solve(after, {.nodes = nodesToRefute, .stop = stop});
}

} // namespace quadrille::lines
