#pragma once

#include "core/game/seat.h"

#include <string>
#include <utility>

namespace quadrille {

/// One player's results in a series of games.
struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// How many pairs of games brought 0, ½, 1, 1½ and 2 points.
    std::array<int, 5> pairs = {};
    /// How many pairs of games one seat won both of.
    PerSeat<int> pairsWonBy = {};

    void add(Outcome outcome, Seat own);
    /// Adds two games from one starting position, or an odd one at the end.
    void addPair(const Score& pair);

    int games() const { return wins + draws + losses; }
    double points() const { return wins + draws / 2.0; }
    double share() const { return points() / games(); }
    /// The 95% Wilson interval of the share.
    std::pair<double, double> interval() const;
    std::string describe() const;
};

/// A sequential probability ratio test of "stronger by `elo`" against "no stronger", wrong one time
/// in twenty either way. It counts pairs, because an opening colours both of its games.
struct SequentialTest {
    static constexpr double bound = 2.944;

    double elo = 0;

    double logLikelihoodRatio(const Score& score) const;
    /// Nothing while more games are needed.
    std::optional<bool> verdict(const Score& score) const;
};

} // namespace quadrille
