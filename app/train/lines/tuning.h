#pragma once

#include "app/train/lines/player.h"

#include <iosfwd>

namespace quadrille::train {

/// Games from balanced openings, under the rules of `empty`.
Series seriesBetween(const Player& challenger, const Player& defender, const GameTree& empty,
                     int games, std::uint64_t seed);

/// Improves the search parameters by SPSA: each pair of games sets a random change against its
/// opposite, and the parameters move towards the winner. `log` gets them now and then, to resume
/// from. `games` gets the games, which a network can learn from.
Player tune(Player player, const lines::Rules& rules, int pairs, Random& random,
            std::ostream& games, std::ostream& log);

} // namespace quadrille::train
