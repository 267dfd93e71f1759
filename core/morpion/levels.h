#pragma once

#include "core/game/ladder.h"
#include "core/game/strategy.h"
#include "core/lines/opening.h"
#include "core/morpion/rules.h"

namespace quadrille::morpion {

/// That of the small grids, then that of five in a row.
std::vector<Ladder> ladders();
/// The levels of both. Each plays on any grid, as its equivalent if need be.
std::vector<Level<State, StoneOrChoice>> allLevels();

} // namespace quadrille::morpion
