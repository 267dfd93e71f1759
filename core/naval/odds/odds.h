#pragma once

#include "core/base/random.h"
#include "core/naval/odds/placements.h"

#include <stop_token>

// The probability that each cell holds a ship afloat, from the answers alone.

namespace quadrille::naval {

struct Odds {
    enum class Method : std::uint8_t { Exact, Sampled, Estimated };

    Method method = Method::Exact;
    /// The expected number of ships in each placement.
    std::vector<double> byPlacement;
    /// 1 on a hit, and 0 on a wreck.
    Grid<double> byCell;
    /// With weights of 1, the number of layouts, equal ships told apart. Not known for an estimate.
    double layouts = 0;
    /// What the samples are worth, in evenly drawn ones: far fewer than were drawn, if the fleet is
    /// tight.
    double effectiveSamples = 0;
};

/// Exact when few layouts remain, and otherwise from that many samples, or fewer if it is stopped.
Odds shipOdds(const Evidence& evidence, int samples, Random& random,
              const std::stop_token& stop = {});

/// Exact when very few layouts remain, and otherwise an estimate that is far quicker than sampling.
Odds quickShipOdds(const Evidence& evidence);

/// To be shown to a person: exact, or else the estimate, moved only as far as that many samples
/// demand. So like cells get like odds, and only a proof gives 1. Only `byCell` is corrected.
Odds displayedShipOdds(const Evidence& evidence, int samples, const std::stop_token& stop = {});

} // namespace quadrille::naval
