#pragma once

#include "core/arena/score.h"
#include "core/base/random.h"
#include "core/game/game_tree.h"

// Matches between two computer players.

namespace quadrille {

struct Contender {
    AnyStrategy strategy;
    Budget budget = {};
};

/// Has two players finish a game. A player that breaks the rules is an error.
Status playOut(GameTree& tree, const PerSeat<const Contender*>& contenders, Random& random);

/// Games come in pairs, from one starting position, with each contender on each seat.
struct Series {
    Contender challenger;
    Contender defender;
    std::function<GameTree(Random&)> startOfPair;
    int games = 0;
    /// How many games are played at a time.
    int jobs = 1;
    std::uint64_t seed = 0;
};

/// Gives the challenger's score. `goOn` hears of it after each pair, and can end the series early.
Result<Score> playSeries(const Series& series, const std::function<bool(const Score&)>& goOn);

} // namespace quadrille
