#pragma once

#include "core/lines/engine/network.h"
#include "core/lines/engine/points.h"

namespace quadrille::lines::engine {

/// What the network has worked out point by point for one board.
struct Accumulator {
    /// Each point's four lines.
    std::array<std::array<std::uint16_t, 4>, pointCount> lines;
    /// Their rows are added up and clipped, and then each two channels are multiplied.
    std::array<Features, pointCount> features;
    Totals totals;
};

} // namespace quadrille::lines::engine
