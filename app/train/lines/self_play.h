#pragma once

#include "app/train/lines/game_log.h"
#include "app/train/lines/player.h"

namespace quadrille::train {

/// The engine against itself from a random opening.
LoggedGame playItself(const lines::Rules& rules, const Player& player, Random& random);

} // namespace quadrille::train
