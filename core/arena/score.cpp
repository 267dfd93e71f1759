#include "core/arena/score.h"

#include <cmath>
#include <iomanip>
#include <sstream>

namespace quadrille {

void Score::add(Outcome outcome, Seat own) {
    if (const auto seat = winner(outcome))
        ++(seat == own ? wins : losses);
    else
        ++draws;
}

void Score::addPair(const Score& pair) {
    wins += pair.wins;
    draws += pair.draws;
    losses += pair.losses;
    if (pair.games() == 2)
        ++pairs.at(2 * pair.wins + pair.draws);
}

std::pair<double, double> Score::interval() const {
    const double k = 1.96 * 1.96 / games();
    const double middle = (share() + k / 2) / (1 + k);
    const double half = std::sqrt(k * (share() * (1 - share()) + k / 4)) / (1 + k);
    return {std::fmax(0, middle - half), std::fmin(1, middle + half)};
}

std::string Score::describe() const {
    const auto [low, high] = interval();
    std::ostringstream text;
    text << std::setprecision(10) << points() << '/' << games() << " = " << std::fixed
         << std::setprecision(1) << 100 * share() << "% (95% interval: " << 100 * low << "% to "
         << 100 * high << "%); " << wins << " won, " << draws << " drawn, " << losses << " lost";
    return text.str();
}

double SequentialTest::logLikelihoodRatio(const Score& score) const {
    // Half an imaginary pair of each kind keeps a short run of like results from looking certain.
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (int halves = 0; halves < std::ssize(score.pairs); ++halves) {
        const double pairs = score.pairs.at(halves) + 0.5;
        const double share = halves / 4.0;
        count += pairs;
        sum += pairs * share;
        squares += pairs * share * share;
    }
    const double mean = sum / count;
    const double variance = squares / count - mean * mean;
    const double stronger = 1 / (1 + std::pow(10, -elo / 400));
    return count * (stronger - 0.5) * (2 * mean - stronger - 0.5) / (2 * variance);
}

std::optional<bool> SequentialTest::verdict(const Score& score) const {
    const double ratio = logLikelihoodRatio(score);
    return std::abs(ratio) >= bound ? std::optional(ratio > 0) : std::nullopt;
}

} // namespace quadrille
