#pragma once

#include "app/train/lines/game_log.h"

#include <cstdint>

namespace quadrille::train {

/// One position, and what the network should say of it. app/train/network/examples.py reads these
/// as they lie in memory, each followed by its points.
struct ExampleHeader {
    /// For the side to move.
    float winChance = 0;
    /// Counted row by row.
    std::uint16_t bestMove = 0;
    /// Of the side to move, then of its opponent.
    std::array<std::uint8_t, 2> buckets = {};

    std::uint8_t side = 0;
    std::array<std::uint8_t, 3> padding = {};
};

struct Example {
    enum Point : std::uint8_t { Empty, Own, Other, Candidate };

    ExampleHeader header;
    std::vector<Point> points;
};

/// Leaves out the positions that the search never evaluates, because a win is in plain sight.
std::vector<Example> examplesOf(const LoggedGame& game);
void writeExample(const Example& example, std::ostream& out);

} // namespace quadrille::train
