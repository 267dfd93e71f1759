#pragma once

#include "core/naval/chart.h"

#include <bitset>

namespace quadrille::naval {

using CellSet = std::bitset<std::size_t{longestSide} * longestSide>;
template <class T>
using ByLength = std::array<T, longestShip + 2>; // eight, which suits vector instructions

/// One way for one ship to lie. Cells are numbered row by row.
struct Placement {
    Ship ship;
    std::vector<int> cells;
    /// The cells that no other ship may use.
    std::vector<int> claimed;
    /// The pairs of claimed cells that follow each other along a heading, as 4 × cell + axis.
    std::vector<int> claimedLinks;
    CellSet cellSet;
    CellSet claimedSet;
};

/// Every placement of every ship under some rules.
class Placements {
public:
    explicit Placements(Rules rules);

    const Rules& rules() const { return rules_; }
    const std::vector<Placement>& all() const { return all_; }
    const Placement& operator[](int index) const { return all_[index]; }
    int numberOf(Cell cell) const { return cell.row * rules_.sea.columns + cell.column; }
    /// Nothing if the rules have no such placement.
    std::optional<int> indexOf(const Ship& ship) const;

    bool areCompatible(int a, int b) const {
        return (all_[a].claimedSet & all_[b].cellSet).none() &&
               !(mayCross_ && areCrossed(all_[a].ship, all_[b].ship));
    }

private:
    Placement describe(const Ship& ship) const;

    Rules rules_;
    bool mayCross_;
    /// Ordered by length, first cell and heading.
    std::vector<Placement> all_;
};

/// By placement: how likely a ship is to lie there, other things being equal. A layout's weight is
/// the product of its ships'.
using PlacementWeights = std::vector<float>;

/// A chart, sorted out for counting.
struct Evidence {
    Evidence(const Placements& allPlacements, const Chart& chart,
             const PlacementWeights& placementWeights);

    const Placements& placements;
    const PlacementWeights& weights;
    ByLength<int> afloat{};
    /// The cells of the hits on ships afloat.
    std::vector<int> hits;
    /// The possible placements that hold no hit, by length.
    ByLength<std::vector<int>> unhit;
    /// The possible placements over each hit.
    std::vector<std::vector<int>> overHit;
};

} // namespace quadrille::naval
