#pragma once

#include "app/train/lines/player.h"

#include <iosfwd>

namespace quadrille::train {

/// Games from balanced openings, under the rules of `empty`.
Series seriesBetween(const Player& challenger, const Player& defender, const GameTree& empty,
                     int games, std::uint64_t seed);

/// Improves the search parameters by SPSA: each pair of games sets a random change against its
/// opposite, and the parameters move towards the winner. `log` gets them now and then, to resume
/// from.
Player tune(Player player, const GameTree& empty, int pairs, Random& random, std::ostream& log);

} // namespace quadrille::train
