#pragma once

#include "core/game/game_tree.h"

namespace quadrille {

/// Has the game's coach judge every move of the game as played.
Review reviewOf(const GameTree& tree, const ReviewRequest& request = {});

/// The costliest error of the loser, or of either side if nobody lost. Nothing without an error.
std::optional<NodeId> turningPoint(const GameTree& tree, const Review& review);

/// As the command line writes it.
std::string_view idOf(Verdict verdict);

// Sentences that more than one coach uses.
/// Such as "two moves".
Text countOfMoves(int moves);
Text winsByForce(int moves);
Text lastsLongest();
Text makesTwoThreats();
Text missedWin(int moves, const std::string& first);
Text allowedWin(int moves, const std::string& better);

} // namespace quadrille
