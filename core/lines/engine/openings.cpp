#include "core/lines/engine/openings.h"

#include "core/lines/engine/search.h"

namespace quadrille::lines::engine {

State balancedOpening(const Rules& rules, Random& random, const Network* network) {
    // The tolerance grows with each try, so that the loop ends even with an untrained network.
    for (int tolerated = 120;; tolerated += 5) {
        State state{rules};
        for (int stones = 4 + random.below(4); stones > 0; --stones)
            state = *play(state, random.pick(movesNearStones(state, 1 + random.below(4))));
        if (std::abs(search(state, {.limits = {.nodes = 2000}, .network = network}).score) <=
            tolerated)
            return state;
    }
}

GameTree withBalancedOpening(GameTree tree, Random& random, const Network* network) {
    const Rules rules = tree.position().view<State>(Seat::First).rules;
    for (const Cell move : balancedOpening(rules, random, network).moves)
        if (!tree.play(formatPoint(rules.board, move)))
            break;
    return tree;
}

} // namespace quadrille::lines::engine
