#include "core/lines/levels/master.h"

#include "core/lines/engine/solver.h"
#include "core/lines/engine/time_management.h"
#include "core/lines/levels/book.h"
#include "core/lines/levels/variety.h"

namespace quadrille::lines {

Cell Master::operator()(const State& state, const MoveRequest& request) const {
    const auto [limit, target] = engine::planTime(request.budget);
    engine::SearchLimits limits{
        .deadline = engine::Clock::now() + limit, .stop = request.stop, .target = target};
    if (Random random(request.seed);
        const auto known = Book::standardFor(state.rules).pick(state, random))
        return *known;

    const engine::SearchResult result =
        engine_.get().search(state, {.limits = limits,
                                     .threads = request.budget.threads,
                                     .variety = varietyAt(state, 4),
                                     .seed = request.seed,
                                     .memory = request.budget.memory});
    if (!engine::seemsWon(result.score()))
        return result.move();
    // The solver's win is often shorter.
    limits.nodes = 300'000;
    const auto proved = engine::solve(state, limits);
    return proved ? proved->first : result.move();
}

} // namespace quadrille::lines
