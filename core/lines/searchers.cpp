#include "core/lines/searchers.h"

#include "core/base/random.h"
#include "core/lines/engine/alpha_beta.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/solver.h"

namespace quadrille::lines {
namespace {

using namespace std::chrono_literals;
using engine::Clock;

/// A little before the time is up, to leave room for stopping and answering.
Clock::time_point deadlineAfter(Clock::duration time) {
    return Clock::now() + time - std::min<Clock::duration>(time / 10, 10ms);
}

/// The first moves are varied more, so that one memorised line does not win twice.
int varietyAt(const State& state, int usual) {
    return state.moves.size() < 4 ? std::max(usual, 50) : usual;
}

bool isAnyoneAboutToWin(const State& state) {
    const engine::Board board(state);
    return std::ranges::any_of(
        bothColours, [&](Colour colour) { return board.winningPoint(colour) != engine::noPoint; });
}

} // namespace

Cell Searcher::operator()(const State& state, const MoveRequest& request) const {
    Random random(request.seed);
    engine::SearchRequest searchRequest{
        {.nodes = nodes, .stop = request.stop}, 1, varietyAt(state, variety), random.next()};
    if (request.budget.time)
        searchRequest.limits.deadline = deadlineAfter(*request.budget.time);
    if (state.moves.size() > 3 && random.chance(overlooks) && !isAnyoneAboutToWin(state)) {
        State imagined = state;
        imagined.stones[state.moves.back()].reset();
        // If it wants the point of the overlooked stone, it searches the real position instead.
        if (const Cell move = engine::search(imagined, searchRequest).move;
            move != state.moves.back())
            return move;
    }
    return engine::search(state, searchRequest).move;
}

Cell playMaster(const State& state, const MoveRequest& request) {
    engine::SearchLimits limits{
        .deadline = deadlineAfter(request.budget.time.value_or(defaultThinkingTime)),
        .stop = request.stop};
    const engine::SearchResult result =
        engine::search(state, {limits, request.budget.threads, varietyAt(state, 4), request.seed});
    if (result.score < engine::winScore / 2)
        return result.move;
    // The search scores a win. A proved one is surer, and often shorter.
    limits.nodes = 300'000;
    const auto proved = engine::solve(state, limits);
    return proved ? proved->first : result.move;
}

} // namespace quadrille::lines
