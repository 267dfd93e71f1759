#pragma once

#include "core/lines/engine/board.h"
#include "core/lines/engine/network.h"
#include "core/lines/engine/score.h"

namespace quadrille::lines::engine {

/// A move with this much more priority is e times as likely to be the best.
inline constexpr int priorityScale = 256;

/// In fifths of what wins.
inline int captureLevel(const Board& board, Colour colour) {
    return std::min(captureLevels * board.captured(colour) / board.rules().capturedStonesToWin,
                    captureLevels - 1);
}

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
    void refreshLine(Point point, unsigned axis);
    template <class Kernels>
    int scoreTotals() const;

    const Network& network_;
    const Board& board_;
    PerColour<PointSet> seen_{};
    /// For each point, the four lines last seen and the sum of their rows.
    std::array<std::array<std::uint16_t, 4>, pointCount> lines_{};
    std::array<Inputs, pointCount> sums_{};
    Totals totals_{};
};

} // namespace quadrille::lines::engine
