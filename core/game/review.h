#pragma once

#include "core/game/game_tree.h"

namespace quadrille {

/// Has the game's coach judge every move of the game as played.
Review reviewOf(const GameTree& tree, const ReviewRequest& request = {});

/// As the command line writes it.
std::string_view idOf(Verdict verdict);

/// Smaller changes in the chance of winning are within the noise of a search.
inline constexpr double minErrorCost = 0.12;
/// For a move that is not the best, from how much of the chance of winning it gave away.
Verdict verdictFor(double cost);

// Sentences that more than one coach uses.
/// Such as "two moves".
Text countOfMoves(int moves);
Text winsByForce(int moves);
/// For a win that the search sees, and that has not been proved.
Text seemsToWin();
Text lastsLongest();
Text makesTwoThreats();
Text chanceFalls(double from, double to, const std::string& better, const Text& itsMerit);
Text missedWin(int moves, const std::string& first);
Text allowedWin(int moves, const std::string& better);

} // namespace quadrille
