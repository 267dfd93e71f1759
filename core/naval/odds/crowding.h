#pragma once

#include "core/naval/odds/placements.h"

namespace quadrille::naval {

/// How the ships that have not been hit get in each other's way, each taken as if it lay at random
/// and independently of the rest. That is exact for two ships, and close for more.
class Crowding {
public:
    explicit Crowding(const Evidence& evidence);

    /// By length: the chance that one such ship leaves this placement alone.
    ByLength<float> roomFor(int placement) const;
    /// The logarithm of the total weight of the ways to place that many unhit ships.
    double logWeightOf(const ByLength<int>& ships) const;
    /// Spreads the expected number of unhit ships of each length over their placements, round the
    /// wounded ships that `byPlacement` already holds. Once only.
    void spread(const ByLength<double>& ships, std::vector<double>& byPlacement);

private:
    void addShips(int length);
    void addShip(int index, double chance, int lane);

    const Evidence& evidence_;
    ByLength<double> totalWeight_{};
    /// By length: the chance that one ship covers each cell, and each link between two cells.
    std::vector<ByLength<float>> onCell_;
    std::vector<ByLength<float>> onLink_;
    /// For each unhit placement, in the evidence's order.
    ByLength<std::vector<ByLength<float>>> room_;
    /// The logarithm of the chance that two ships of those lengths are compatible.
    ByLength<ByLength<double>> logCompatibility_{};
};

} // namespace quadrille::naval
