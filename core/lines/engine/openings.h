#pragma once

#include "core/base/random.h"
#include "core/game/game_tree.h"
#include "core/lines/engine/network.h"
#include "core/lines/rules.h"

namespace quadrille::lines::engine {

/// Up to eight random stones near one another.
State randomOpening(const Rules& rules, int stones, Random& random);
/// One after which a short search finds neither side far ahead.
State balancedOpening(const Rules& rules, Random& random, const Network* network = nullptr);
/// Plays one in a tree without a move.
GameTree withBalancedOpening(GameTree tree, Random& random, const Network* network = nullptr);

} // namespace quadrille::lines::engine
