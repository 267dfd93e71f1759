#include "app/train/pente/self_play.h"

#include "core/pente/engine/alpha_beta.h"
#include "core/pente/engine/openings.h"
#include "core/pente/engine/search.h"

namespace quadrille::train {
namespace {

using namespace pente;

// Mostly level openings, whose games last. The rest show the network the very first moves, lopsided
// positions and the edges.
State anyOpening(const engine::Network& network, Random& random) {
    if (random.chance(0.6))
        return engine::balancedOpening({}, random, network);
    State state;
    const bool isScattered = random.chance(0.25);
    for (int stones = 1 + random.below(8); stones > 0; --stones)
        state = *play(state,
                      random.pick(movesNearStones(state, isScattered ? 9 : 1 + random.below(4))));
    return state;
}

} // namespace

LoggedGame playItself(const engine::Network& network, std::int64_t nodes, Random& random) {
    State state = anyOpening(network, random);
    LoggedGame game;
    for (const Cell move : state.moves)
        game.moves.push_back({move, std::nullopt});
    for (std::int64_t budget = nodes; state.outcome == Outcome::Undecided;) {
        const auto result = engine::search(
            state, {.limits = {budget}, .variety = 25, .seed = random.next()}, network);
        game.moves.push_back({result.move, result.score});
        state = *play(state, result.move);
        // Little is left to learn once the end is in sight.
        budget = engine::isDecisive(result.score) ? nodes / 4 : nodes;
    }
    game.outcome = state.outcome;
    return game;
}

} // namespace quadrille::train
