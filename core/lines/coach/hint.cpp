#include "core/game/review.h"
#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/solver.h"

namespace quadrille::lines {

Hint hintInPlay(const State& state, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const auto started = engine::Clock::now();
    // The nodes come to about half a second; the deadlines are for a slow machine.
    const auto limits = [&](std::int64_t nodes, std::chrono::milliseconds until) {
        return engine::SearchLimits{.nodes = nodes, .deadline = started + until, .stop = stop};
    };
    const auto hint = [&](Cell move, Text reason) {
        return Hint{
            formatMove(state.rules, move), std::move(reason), {adviceOn(move, state.toMove)}};
    };
    if (const auto win = engine::solve(state, limits(200'000, 300ms)))
        return hint(win->first,
                    win->moves == 1 ? describeMove(state, win->first) : winsByForce(win->moves));
    const engine::SearchResult found = engine::search(state, {limits(300'000, 650ms)});
    if (found.score() < 0)
        if (const auto loss = engine::proveLoss(state, limits(150'000, 850ms)))
            return hint(loss->first, lastsLongest());
    return hint(found.move(), describeMove(state, found.move()));
}

} // namespace quadrille::lines
