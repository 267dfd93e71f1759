#include "core/lines/learner.h"

#include "core/base/best.h"
#include "core/base/random.h"
#include "core/lines/renju.h"

#include <tuple>

namespace quadrille::lines {

Cell Learner::operator()(const State& state, const MoveRequest& request) const {
    Random random(request.seed);
    const bool wantsWin = random.chance(seesWin);
    const bool wantsBlock = random.chance(seesLoss);
    const bool wantsCapture = random.chance(seesCapture);
    const bool wantsRow = random.chance(seesRow);
    const bool wantsToHinder = random.chance(seesThree);
    const Colour own = state.toMove;
    return random.pick(allBest(movesNearStones(state, 2), [&](Cell point) {
        return std::tuple(!foulAt(state, point), wantsWin && winsAtOnce(state, point, own),
                          wantsBlock && !losesAtOnce(state, point),
                          wantsBlock && winsAtOnce(state, point, opponent(own)),
                          wantsCapture && !capturesBy(state, point, own).empty(),
                          wantsToHinder && longestRow(state, point, opponent(own)) == 4,
                          wantsRow ? std::max(2, longestRow(state, point, own)) : 0,
                          !state.moves.empty() && distance(point, state.moves.back()) <= 2);
    }));
}

} // namespace quadrille::lines
