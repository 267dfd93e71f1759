#pragma once

#include "core/game/options.h"
#include "core/lines/rules.h"

// Whether the large grids are shown with pen and paper, or with stones.

namespace quadrille::ui {

Option piecesOption();
/// Takes the game's display options.
void choosePieces(const OptionValues& display);
bool usesStones(const lines::Rules& rules);
/// Whether the rules speak of Black and White. On paper, the crosses are then Black.
bool namesColours(const lines::Rules& rules);

} // namespace quadrille::ui
