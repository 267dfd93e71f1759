#pragma once

#include "core/lines/engine/accumulator.h"
#include "core/lines/engine/board.h"
#include "core/lines/engine/score.h"

namespace quadrille::lines::engine {

/// A move with this much more priority is e times as likely to be the best.
inline constexpr int priorityScale = 256;

/// What the stones do not show of a side's standing: how many it must still capture, or whether it
/// can foul.
int bucketOf(const Board& board, Colour colour);

/// Runs the network on a board. It updates lazily, from the stones changed since its last use, so
/// moves that are only tried and taken back cost it nothing. All its sums are whole numbers, and so
/// come out alike on every machine.
class Evaluator {
public:
    Evaluator(const Network& network, const Board& board) : network_(network), board_(board) {}

    /// For the side to move.
    int score();
    /// The points, with how likely each is to be the best move.
    MoveList rank(const PointSet& points);

private:
    template <class Kernels>
    void update();
    template <class Kernels>
    void refreshRound(Point point);

    Accumulator accumulator_{};
    /// The first layer's units, then the second's.
    Vector<std::int16_t, firstUnits + secondUnits> units_{};
    const Network& network_;
    const Board& board_;
    PerColour<PointSet> seen_{};
    /// Of the position that the first layer's units are for.
    std::optional<std::uint64_t> seenHash_;
};

} // namespace quadrille::lines::engine
