#pragma once

#include "app/train/lines/player.h"
#include "core/base/random.h"

#include <iosfwd>

// Puts what the engine and the coach claim to the test of a longer search.

namespace quadrille::train {

/// Takes the earliest win that `claimant` finds in each of that many games of self-play.
void auditWins(const lines::Rules& rules, const Player& claimant, int count, Random& random,
               std::ostream& out);
/// Reviews games, one a line, and tests each mistake and blunder.
Status auditVerdicts(const GameTree& empty, std::istream& games, std::ostream& out);

} // namespace quadrille::train
