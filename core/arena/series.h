#pragma once

#include "core/arena/score.h"
#include "core/base/random.h"
#include "core/game/game_tree.h"

// Matches between two computer players.

namespace quadrille {

struct Contender {
    /// Gives a move, or the reason for a forfeit.
    using Mover = std::function<Result<std::string>(const GameTree&, const MoveRequest&)>;

    Contender(AnyStrategy strategy, Budget moveBudget = {});
    Contender(Mover mover, Budget moveBudget, bool canForfeit)
        : move(std::move(mover)), budget(moveBudget), mayForfeit(canForfeit) {}

    Mover move;
    Budget budget;
    /// If so, a failure loses the game, with its reason as the last comment. If not, it is an
    /// error.
    bool mayForfeit = false;
};

/// Has two players finish a game.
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
    /// Hears of each game that counts, one at a time, with the challenger's seat.
    std::function<void(const GameTree&, Seat)> onGame = [](const GameTree&, Seat) {};
};

/// Gives the challenger's score. `goOn` hears of it after each pair, and can end the series early.
Result<Score> playSeries(const Series& series, const std::function<bool(const Score&)>& goOn);

} // namespace quadrille
