#pragma once

#include "core/naval/odds/odds.h"

// Firing at the likeliest cell is not best: it leaves the smallest ship an awkward set of hiding
// places. So each likely cell is described by more than its odds, and the description is scored.

namespace quadrille::naval {

/// resources/naval/README.md lists them.
inline constexpr std::size_t featureCount = 20;
using Features = std::array<float, featureCount>;

/// By contact, hunting or finishing, the smallest ship afloat, and the number of ships afloat.
inline constexpr std::size_t situationCount = std::size_t{2} * 2 * 3 * 4;

struct Targets {
    std::size_t situation = 0;
    /// Never fired at, and never empty while such a cell is left.
    std::vector<Cell> cells;
    std::vector<Features> features;
};

Targets listTargets(const Placements& placements, const Chart& chart, const Odds& odds);

} // namespace quadrille::naval
