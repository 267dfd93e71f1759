#include "core/game/review.h"
#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/solver.h"
#include "core/lines/opening.h"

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
    const auto provedHint = [&](Cell move, int moves) {
        return Hint{formatMove(state.rules, move), winsByForce(moves),
                    marksOf(state, winningLine(state, move, limits(100'000, 900ms)))};
    };
    if (const auto win = engine::solve(state, limits(200'000, 300ms)))
        return win->moves == 1 ? hint(win->first, describeMove(state, win->first))
                               : provedHint(win->first, win->moves);
    const engine::SearchResult found = engine::search(state, {limits(300'000, 650ms)});
    if (engine::seemsWon(found.score())) {
        const auto loss = engine::proveLoss(*play(state, found.move()), limits(150'000, 800ms));
        if (loss)
            return provedHint(found.move(), 1 + loss->moves);
        if (const auto win = forcedWinIn(found))
            return hint(win->first, winsByForce(win->moves));
    }
    if (found.score() < 0 && mayDrawByPassing(state))
        return {std::string(passMove), phrase("Renju", "A second pass draws the game.")};
    if (found.score() < 0)
        if (const auto loss = engine::proveLoss(state, limits(150'000, 850ms)))
            return hint(loss->first, lastsLongest());
    return hint(found.move(), describeMove(state, found.move()));
}

} // namespace quadrille::lines
