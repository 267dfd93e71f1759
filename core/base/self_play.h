#pragma once

#include "core/base/match.h"
#include "core/base/random.h"

namespace quadrille {

/// Has two computer players finish a match. A player that breaks the rules is an error.
inline Status playOut(Match& match, const PerSide<const AnyPlayer*>& players, Random& random,
                      const Budget& budget = {}) {
    while (!match.isOver()) {
        const Side side = match.position().toMove();
        const std::string move =
            (*players[side])(match.position().view(side), {random.next(), budget});
        if (Status played = match.play(move); !played)
            return played;
    }
    return success;
}

} // namespace quadrille
