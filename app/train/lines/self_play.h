#pragma once

#include "app/train/lines/game_log.h"
#include "app/train/lines/player.h"

namespace quadrille::train {

/// Plays on from an opening. With that chance, each move is not the best but one that a search
/// might try.
LoggedGame playLoggedGame(lines::State state, const PerColour<const Player*>& players,
                          double chanceOfAnotherMove, Random& random);

/// The engine against itself from a random opening.
LoggedGame playItself(const lines::Rules& rules, const Player& player, Random& random);

} // namespace quadrille::train
