#include "core/morpion/players.h"

#include "core/base/best.h"
#include "core/base/random.h"
#include "core/morpion/solver.h"

namespace quadrille::morpion {
namespace {

template <class Scorer>
Cell pickBest(const State& state, const MoveRequest& request, Scorer score) {
    return Random(request.seed).pick(allBest(legalMoves(state), score));
}

} // namespace

Cell playEasy(const State& state, const MoveRequest& request) {
    return pickBest(state, request,
                    [&](Cell square) { return winsAtOnce(state, square, state.toMove); });
}

Cell playMedium(const State& state, const MoveRequest& request) {
    return pickBest(state, request, [&](Cell square) {
        return std::pair(winsAtOnce(state, square, state.toMove),
                         winsAtOnce(state, square, opponent(state.toMove)));
    });
}

Cell playPerfect(const State& state, const MoveRequest& request) {
    const auto best =
        allBest(solveMoves(state, request.stop), [](const SolvedMove& move) { return move.value; });
    return Random(request.seed).pick(best).square;
}

} // namespace quadrille::morpion
