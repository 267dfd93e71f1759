#pragma once

#include <span>

// Mark Glickman's Glicko-2 rating system, on the usual scale of Elo points.

namespace quadrille {

struct Rating {
    static constexpr double highestDeviation = 350;

    double value = 1500;
    double deviation = highestDeviation;
    double volatility = 0.06;
};

struct RatedGame {
    Rating opponent;
    /// 1, ½ or 0.
    double points;
};

/// After one rating period, which must hold a game.
Rating ratingAfter(const Rating& before, std::span<const RatedGame> games);

} // namespace quadrille
