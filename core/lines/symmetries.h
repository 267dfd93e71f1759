#pragma once

#include "core/base/symmetry.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// The same game, played on a board that is turned or mirrored.
State turned(State state, Symmetry symmetry);
/// It brings a game and each of its mirror images to the same board.
Symmetry standardOrientation(const State& start, const State& end);

} // namespace quadrille::lines
