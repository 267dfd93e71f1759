#include "core/lines/searchers.h"

#include "core/base/random.h"
#include "core/lines/engine/board.h"
#include "core/lines/engine/solver.h"
#include "core/lines/engine/time_management.h"
#include "core/lines/renju.h"

namespace quadrille::lines {
namespace {

using engine::Clock;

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
    if (request.budget.time || request.budget.clock)
        searchRequest.limits.deadline = Clock::now() + engine::planTime(request.budget).limit;
    if (state.moves.size() > 3 && random.chance(overlooks) && !isAnyoneAboutToWin(state)) {
        State imagined = state;
        imagined.stones[state.moves.back()].reset();
        // If it wants the point of the overlooked stone, it searches the real position instead.
        if (const Cell move = engine::search(imagined, searchRequest).move();
            move != state.moves.back() && !foulAt(state, move))
            return move;
    }
    return engine::search(state, searchRequest).move();
}

Cell Master::operator()(const State& state, const MoveRequest& request) const {
    const auto [limit, target] = engine::planTime(request.budget);
    engine::SearchLimits limits{
        .deadline = Clock::now() + limit, .stop = request.stop, .target = target};
    const engine::SearchResult result =
        engine_.get().search(state, {.limits = limits,
                                     .threads = request.budget.threads,
                                     .variety = varietyAt(state, 4),
                                     .seed = request.seed,
                                     .memory = request.budget.memory});
    if (!engine::isWin(result.score()))
        return result.move();
    // The search scores a win. A proved one is surer, and often shorter.
    limits.nodes = 300'000;
    const auto proved = engine::solve(state, limits);
    return proved ? proved->first : result.move();
}

} // namespace quadrille::lines
