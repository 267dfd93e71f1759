#pragma once

#include "core/game/analysis.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// It goes by the stones, the captures and the colour to move.
PositionKey keyOf(const State& state);
/// The points that another stands for, since the position is symmetrical.
std::vector<Cell> mirrorImagesIn(const State& state);

} // namespace quadrille::lines
