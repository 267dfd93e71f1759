#include "core/morpion/players.h"

#include "core/base/best.h"
#include "core/base/random.h"

namespace quadrille::morpion {
namespace {

bool completesLine(const State& state, Cell square, Side side) {
    return !linesMadeBy(state, square, side).empty();
}

/// What playing on `square` is worth to the side to move: above 0 wins, 0 draws. The value is exact
/// between `alpha` and `beta`, and a bound beyond them.
int negamax(const State& state, Cell square, int alpha, int beta, const std::stop_token& stop) {
    const State next = *play(state, square);
    const std::vector<Cell> replies = legalMoves(next);
    if (winner(next.outcome))
        return 1 + static_cast<int>(replies.size());
    if (replies.empty() || stop.stop_requested())
        return 0;
    for (const Cell reply : replies) {
        beta = std::min(beta, -negamax(next, reply, -beta, -alpha, stop));
        if (beta <= alpha)
            break;
    }
    return beta;
}

template <class Scorer>
Cell pickBest(const State& state, const Request& request, Scorer score) {
    return Random(request.seed).pick(allBest(legalMoves(state), score));
}

} // namespace

Cell playEasy(const State& state, const Request& request) {
    return pickBest(state, request,
                    [&](Cell square) { return completesLine(state, square, state.toMove); });
}

Cell playMedium(const State& state, const Request& request) {
    return pickBest(state, request, [&](Cell square) {
        return std::pair(completesLine(state, square, state.toMove),
                         completesLine(state, square, opponent(state.toMove)));
    });
}

Cell playPerfect(const State& state, const Request& request) {
    const int bound = state.rules.board.area() + 1;
    return pickBest(state, request, [&](Cell square) {
        return negamax(state, square, -bound, bound, request.stop);
    });
}

} // namespace quadrille::morpion
