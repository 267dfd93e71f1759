#include "app/train/lines/self_play.h"

#include "core/lines/engine/alpha_beta.h"
#include "core/lines/engine/openings.h"
#include "core/lines/engine/search.h"

namespace quadrille::train {
namespace {

using namespace lines;

// Mostly level openings, whose games last. The rest show the network the very first moves, lopsided
// positions and the edges.
State anyOpening(const Rules& rules, const engine::Network& network, Random& random) {
    if (random.chance(0.6))
        return engine::balancedOpening(rules, random, &network);
    State state{rules};
    const bool isScattered = random.chance(0.25);
    for (int stones = 1 + random.below(8); stones > 0; --stones)
        state = *play(state,
                      random.pick(movesNearStones(state, isScattered ? 9 : 1 + random.below(4))));
    return state;
}

} // namespace

LoggedGame playItself(const Rules& rules, const engine::Network& network, std::int64_t nodes,
                      Random& random) {
    State state = anyOpening(rules, network, random);
    LoggedGame game{rules, {}};
    for (const Cell move : state.moves)
        game.moves.push_back({move, std::nullopt});
    for (std::int64_t budget = nodes; state.outcome == ColourOutcome::Undecided;) {
        const auto result = engine::search(
            state, {.limits = {budget}, .variety = 25, .seed = random.next(), .network = &network});
        game.moves.push_back({result.move, result.score});
        state = *play(state, result.move);
        // Little is left to learn once the end is in sight.
        budget = engine::isDecisive(result.score) ? nodes / 4 : nodes;
    }
    game.outcome = state.outcome;
    return game;
}

} // namespace quadrille::train
