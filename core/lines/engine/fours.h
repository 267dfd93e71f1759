#pragma once

#include "core/lines/engine/allowance.h"
#include "core/lines/engine/board.h"

#include <optional>

namespace quadrille::lines::engine {

/// The shapes with which that side threatens to win at once: fours, and when one pair is missing,
/// threats to capture.
inline unsigned checkingShapes(const Board& board, Colour colour) {
    return board.mayWinByCaptures(colour, 1) ? Four | CaptureThreat : unsigned{Four};
}

/// A quick look for a win by the side to move in which every move threatens to win at once. Gives
/// the plies that it takes. Neither side may have a winning point yet.
std::optional<int> winByFours(Board& board, int mostThreats, Allowance& allowance);

} // namespace quadrille::lines::engine
