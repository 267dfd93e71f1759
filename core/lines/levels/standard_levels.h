#pragma once

#include "core/game/strategy.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// The levels that Pente and five in a row share, weakest first, once the colours are chosen.
std::vector<Level<State, Cell>> standardLevels();

} // namespace quadrille::lines
