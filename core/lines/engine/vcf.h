#pragma once

#include "core/lines/engine/board.h"
#include "core/lines/engine/search_limits.h"

#include <optional>

namespace quadrille::lines::engine {

/// The shapes with which that side threatens to win at once: fours, and when one pair is missing,
/// threats to capture.
inline unsigned forcingShapes(const Board& board, Colour colour) {
    return board.mayWinByCaptures(colour, 1) ? Four | CaptureThreat : unsigned{Four};
}

/// A win that the shapes show without a move being tried, by its length in plies. It knows none
/// where stones can be captured. Neither side may have a winning point yet.
std::optional<int> staticWin(const Board& board);

/// Victory by continuous fours: a win for the side to move in which every move threatens to win at
/// once, up to a `staticWin`. Gives its length in plies. Neither side may have a winning point yet.
std::optional<int> searchVcf(Board& board, int maxThreats, NodeCounter& counter);

} // namespace quadrille::lines::engine
