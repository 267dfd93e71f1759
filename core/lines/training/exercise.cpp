#include "core/lines/training/exercise.h"

#include "core/game/review.h"
#include "core/lines/coach/advice.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"
#include "core/lines/opening.h"

namespace quadrille::lines {
namespace {

/// Ten times what the first move of any standard puzzle needs.
constexpr std::int64_t nodesForAProof = 1'500'000;
constexpr std::int64_t nodesToRefute = 100'000;
constexpr std::size_t movesOfAnAnswer = 3;

/// `win` is the opponent's, as `refute` gives it.
Response refutationOf(const State& after, const std::optional<engine::ForcedWin>& win,
                      const Text& whyNotLost, const std::stop_token& stop) {
    Response wrong{.kind = Response::Kind::Wrong, .reason = whyNotLost};
    const engine::SearchLimits limits{.nodes = nodesToRefute, .stop = stop};
    if (after.outcome != ColourOutcome::Undecided) {
        wrong.reason = phrase("Exercises", "That ends the game, and not in your favour.");
    } else if (win) {
        wrong.refutation = winningLine(after, win->first, limits);
        wrong.reason = phrase("Exercises", "The opponent answers %1, and wins in %2.")
                           .with(formatMove(after.rules, win->first))
                           .with(countOfMoves(win->moves));
    } else {
        wrong.refutation = likelyLine(after, engine::search(after, {limits}).move(),
                                      movesOfAnAnswer, {.nodes = nodesToRefute / 4, .stop = stop});
        wrong.reason = whyNotLost.with(formatMove(after.rules, wrong.refutation.front()));
    }
    return wrong;
}

Response respondToAnAttack(const State& after, const std::stop_token& stop) {
    if (const auto loss = engine::proveLoss(after, {.nodes = nodesForAProof, .stop = stop}))
        return {losesAtOnce(after, loss->first) ? Response::Kind::Solved : Response::Kind::GoesOn,
                loss->first, loss->moves};
    return refutationOf(
        after, refute(after, stop),
        phrase("Exercises", "The opponent answers %1, and the coach finds no forced win."), stop);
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

} // namespace

std::optional<engine::ForcedWin> refute(const State& after, const std::stop_token& stop) {
    return engine::solve(after, {.nodes = nodesToRefute, .stop = stop});
}

Response respond(const Exercise& exercise, const State& after, const std::stop_token& stop) {
    using enum Exercise::Goal;
    if (exercise.goal == Task)
        return {.kind = exercise.isMet(after) ? Response::Kind::Solved : Response::Kind::Wrong,
                .reason = exercise.task};
    const State start = exercise.start();
    if (after.outcome == winFor(start.toMove) || after.moves.back() == exercise.answer)
        return {Response::Kind::Solved};
    if (exercise.goal == Win)
        return respondToAnAttack(after, stop);
    const auto refutation = refute(after, stop);
    if (after.outcome != winFor(after.toMove) && !refutation &&
        (exercise.goal == Defend || (exercise.isMet(after) && passesReview(start, after, stop))))
        return {Response::Kind::Solved};
    return refutationOf(after, refutation,
                        phrase("Exercises", "The opponent answers %1. There is a better move."),
                        stop);
}

std::optional<Cell> solutionOf(const Exercise& exercise, const State& state,
                               const std::stop_token& stop) {
    using enum Exercise::Goal;
    if (exercise.goal == Task) {
        const std::vector<Cell> moves = legalMoves(state);
        const auto found = std::ranges::find_if(
            moves, [&](Cell move) { return exercise.isMet(*play(state, move)); });
        return found == moves.end() ? std::nullopt : std::optional(*found);
    }
    if (exercise.goal == Defend)
        return defenceIn(state, stop);
    if (exercise.answer)
        return exercise.answer;
    const auto win = engine::solve(state, {.nodes = nodesForAProof, .stop = stop});
    return win ? std::optional(win->first) : std::nullopt;
}

} // namespace quadrille::lines
