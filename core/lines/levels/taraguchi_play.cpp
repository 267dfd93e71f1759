#include "core/lines/levels/taraguchi_play.h"

#include "core/lines/engine/search.h"
#include "core/lines/levels/opening_play.h"
#include "core/lines/position_key.h"
#include "core/lines/taraguchi.h"

namespace quadrille::lines {
namespace {

/// Whether Black is ahead after the tenth best fifth move.
bool hasTenGoodFifths(const State& state, const engine::SearchLimits& limits) {
    const auto lines = engine::search(state, {.limits = limits,
                                              .lines = taraguchi::offerCount,
                                              .rootMoves = legalMoves(state),
                                              .excludedMoves = mirrorImagesIn(state)})
                           .lines;
    return lines.size() == taraguchi::offerCount && lines.back().score > 0;
}

Cell bestOffer(const State& state, engine::SearchLimits limits) {
    // There are ten to make, and none should keep the opponent waiting.
    limits.nodes = 1 + limits.nodes / 8;
    return engine::search(state, {.limits = limits, .rootMoves = taraguchi::pointsToOffer(state)})
        .move();
}

StoneOrChoice placeStone(const State& state, const engine::SearchLimits& limits, Random& random) {
    std::vector<Cell> points = taraguchi::pointsInReach(state);
    random.shuffle(points);
    // The fourth stone can make any of the 26 openings fair.
    return state.moves.size() < 3 ? points.front() : mostLevel(state, std::move(points), limits);
}

} // namespace

// Whoever places the fourth or the fifth stone can at best keep the game level, since the other
// player then chooses. So it swaps to leave them to the opponent.
StoneOrChoice taraguchiMove(const State& state, const engine::SearchLimits& limits,
                            Random& random) {
    switch (phaseOf(state)) {
    case Phase::Arrange:
        return placeStone(state, limits, random);
    case Phase::ChooseOrOffer:
        return hasTenGoodFifths(state, limits) ? StoneOrChoice(Offer()) : opponent(state.toMove);
    case Phase::Offer:
        return Offer{bestOffer(state, limits)};
    case Phase::Keep:
        return bestByHalving(state, state.offers, limits, std::negate());
    default:
        break;
    }
    if (state.moves.size() == taraguchi::openingStones)
        return betterColour(state, limits);
    return state.moves.size() == 3 ? opponent(state.toMove) : random.pick(bothColours);
}

} // namespace quadrille::lines
