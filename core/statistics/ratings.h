#pragma once

#include "core/arena/glicko.h"
#include "core/library/game_summary.h"

namespace quadrille {

struct RatingPoint {
    /// When the game started, in seconds since 1970.
    qint64 time;
    Rating rating;
};

/// The player's rating after each of their rated games on that ladder. The games come oldest first.
std::vector<RatingPoint> ratingsOf(std::span<const GameSummary> games, const GameKind& kind,
                                   const Ladder& ladder, const std::string& profile);

} // namespace quadrille
