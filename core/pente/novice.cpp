#include "core/pente/novice.h"

#include "core/base/best.h"
#include "core/base/random.h"

namespace quadrille::pente {

Cell playNovice(const State& state, const Request& request) {
    Random random(request.seed);
    const bool seesWin = random.chance(0.65);
    const bool seesLoss = random.chance(0.2);
    const bool seesCapture = random.chance(0.1);
    const bool wantsRow = random.chance(0.05);
    const Side own = state.toMove;
    return random.pick(allBest(movesNearStones(state, 2), [&](Cell point) {
        return std::array{seesWin && winsAtOnce(state, point, own),
                          seesLoss && winsAtOnce(state, point, opponent(own)),
                          seesCapture && !capturesBy(state, point, own).empty(),
                          wantsRow && longestRow(state, point, own) == 3,
                          !state.moves.empty() && distance(point, state.moves.back()) <= 2};
    }));
}

} // namespace quadrille::pente
