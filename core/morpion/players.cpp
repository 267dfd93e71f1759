#include "core/morpion/players.h"

#include "core/base/best.h"
#include "core/base/random.h"
#include "core/morpion/solver.h"

namespace quadrille::morpion {
namespace {

bool completesLine(const State& state, Cell square, Side side) {
    return !linesMadeBy(state, square, side).empty();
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
    const auto best =
        allBest(prospectsOf(state, request.stop), [](const Prospect& move) { return move.value; });
    return Random(request.seed).pick(best).square;
}

} // namespace quadrille::morpion
