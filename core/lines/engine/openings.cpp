#include "core/lines/engine/openings.h"

#include "core/lines/engine/search.h"

namespace quadrille::lines::engine {

State randomOpening(const Rules& rules, int stones, Random& random) {
    State state{rules};
    // Five in a row is only fair when the edge is near, or when Black's stones are far apart.
    if (rules.opening == Opening::Free && random.chance(0.6))
        state = *play(state, random.pick(legalMoves(state)));
    while (std::ssize(state.moves) < stones)
        state = *play(state, random.pick(movesNearStones(state, 1 + random.below(4))));
    return state;
}

State balancedOpening(const Rules& rules, Random& random, const Network* network) {
    // The tolerance grows with each try, so that the loop ends even with an untrained network.
    for (int tolerated = 120;; tolerated += 5) {
        State state = randomOpening(rules, 4 + random.below(4), random);
        const auto lead = [&](int nodes) {
            return std::abs(
                search(state, {.limits = {.nodes = nodes}, .network = network}).score());
        };
        if (lead(50) <= tolerated && lead(2000) <= tolerated)
            return state;
    }
}

GameTree withBalancedOpening(GameTree tree, Random& random, const Network* network) {
    const Rules rules = tree.position().view<State>(Seat::First).rules;
    for (const Cell move : balancedOpening(rules, random, network).moves)
        if (!tree.play(formatMove(rules, move)))
            break;
    return tree;
}

} // namespace quadrille::lines::engine
