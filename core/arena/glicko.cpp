#include "core/arena/glicko.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace quadrille {
namespace {

/// Rating points to one unit of log odds.
constexpr double pointsPerUnit = 400 / std::numbers::ln10;
/// The system's τ, which limits how fast the volatility changes.
constexpr double volatilityLimit = 0.5;

double square(double number) {
    return number * number;
}

/// Solves the system's equation for the logarithm of the squared volatility, by bisection.
double volatilityAfter(double volatility, double spread, double improvement) {
    const double before = std::log(square(volatility));
    const auto slope = [&](double x) {
        const double total = spread + std::exp(x);
        return std::exp(x) * (square(improvement) - total) / (2 * square(total)) -
               (x - before) / square(volatilityLimit);
    };
    double low = before - 1;
    double high = before + 1;
    for (int step = 0; step < 30; ++step)
        (slope((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
    return std::exp((low + high) / 4);
}

} // namespace

Rating ratingAfter(const Rating& before, std::span<const RatedGame> games) {
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, points] : games) {
        const double weight =
            1 / std::sqrt(1 + 3 * square(opponent.deviation / pointsPerUnit / std::numbers::pi));
        const double expected =
            1 / (1 + std::exp(weight * (opponent.value - before.value) / pointsPerUnit));
        information += square(weight) * expected * (1 - expected);
        surprise += weight * (points - expected);
    }
    const double variance = square(before.deviation / pointsPerUnit);
    const double volatility =
        volatilityAfter(before.volatility, variance + 1 / information, surprise / information);
    const double varianceAfter = 1 / (1 / (variance + square(volatility)) + information);
    return {before.value + pointsPerUnit * varianceAfter * surprise,
            std::min(pointsPerUnit * std::sqrt(varianceAfter), Rating::highestDeviation),
            volatility};
}

} // namespace quadrille
