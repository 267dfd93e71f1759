#pragma once

#include "core/game/strategy.h"
#include "core/morpion/rules.h"

// The levels of the small grids.

namespace quadrille::morpion {

/// Completes a line of its own when it can, and otherwise plays anywhere.
Cell playEasy(const State& state, const MoveRequest& request);
/// Also blocks a line, but does not see a double threat coming.
Cell playMedium(const State& state, const MoveRequest& request);
/// Negamax, at random among the best moves. A quicker win is a better one.
Cell playPerfect(const State& state, const MoveRequest& request);

} // namespace quadrille::morpion
