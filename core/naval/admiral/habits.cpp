#include "core/naval/admiral/habits.h"

#include "core/naval/admiral/hiding.h"
#include "core/naval/odds/odds.h"

#include <cmath>
#include <numeric>

namespace quadrille::naval {
namespace {

/// What a fleet counts for, compared with the next one.
constexpr double fading = 0.97;
/// The logarithm of how much better than chance a habit must explain the fleets.
constexpr double proofNeeded = 4;
constexpr int farApart = 6;

/// Stirling's series, since std::lgamma writes to a global and so is not safe on several threads.
double logGamma(double x) {
    const double z = x + 4;
    return (z - 0.5) * std::log(z) - z + 0.918938533 + 1 / (12 * z) -
           std::log(x * (x + 1) * (x + 2) * (x + 3));
}

/// How much more often than expected each class should turn up from now on, or nothing if the
/// counts look like chance. The model is a Dirichlet prior round the expected shares, as firm as
/// fits best.
std::vector<double> biasOf(const std::vector<double>& seen, std::vector<double> expected) {
    const double sightings = std::accumulate(seen.begin(), seen.end(), 0.0);
    const double total = std::accumulate(expected.begin(), expected.end(), 0.0);
    for (double& share : expected)
        share = std::max(share / total, 1e-9);

    double bestProof = proofNeeded;
    double bestFirmness = 0;
    for (const double firmness : {0.5, 2.0, 8.0, 32.0, 128.0, 512.0}) {
        double proof = logGamma(firmness) - logGamma(firmness + sightings);
        for (std::size_t i = 0; i < seen.size(); ++i)
            if (seen[i] > 0)
                proof += logGamma(firmness * expected[i] + seen[i]) -
                         logGamma(firmness * expected[i]) - seen[i] * std::log(expected[i]);
        if (proof > bestProof) {
            bestProof = proof;
            bestFirmness = firmness;
        }
    }
    std::vector<double> bias;
    for (std::size_t i = 0; i < seen.size() && bestFirmness > 0; ++i)
        bias.push_back((seen[i] / expected[i] + bestFirmness) / (sightings + bestFirmness));
    return bias;
}

int regionOf(Size sea, const Ship& ship) {
    const Cell twiceTheMiddle = ship.first + ship.last();
    return 3 * (3 * (twiceTheMiddle.row + 1) / (2 * sea.rows)) +
           3 * (twiceTheMiddle.column + 1) / (2 * sea.columns);
}

int spacingOf(const Ship& a, const Ship& b) {
    return std::min(distanceBetween(a, b), farApart);
}

} // namespace

Habits::Habits(const Berths& berths, const std::vector<Fleet>& fleets)
    : berths_(berths), weights_(berths.all().size(), 1) {
    std::vector<Sighting> sightings;
    double weight = 1;
    for (auto fleet = fleets.rbegin(); fleet != fleets.rend(); ++fleet, weight *= fading)
        for (const Ship& ship : *fleet)
            if (const auto berth = berths.indexOf(ship))
                sightings.push_back({*berth, weight});
    if (sightings.empty())
        return;

    const Size sea = berths.rules().sea;
    const auto learnBy = [&](auto classOf) {
        std::vector<int> classes(weights_.size());
        std::ranges::transform(berths.all(), classes.begin(), classOf, &Berth::ship);
        learn(sightings, classes);
    };
    learnBy([&](const Ship& ship) { return shoreOf(sea, ship); });
    learnBy([](const Ship& ship) { return ship.axis(); });
    learnBy([&](const Ship& ship) { return regionOf(sea, ship); });
    learnBy([&](const Ship& ship) { return shoreOf(sea, ship) + shoreCount * ship.length; });
    learnBy([next = 0](const Ship& /*ship*/) mutable { return next++; });
    learnSpacing(fleets);
}

std::vector<double> Habits::expectedShips() const {
    return quickShipOdds(Evidence(berths_, Chart(berths_.rules()), weights_)).byBerth;
}

void Habits::learn(const std::vector<Sighting>& sightings, const std::vector<int>& classOfBerth) {
    std::vector<double> seen(std::ranges::max(classOfBerth) + 1);
    std::vector<double> expected(seen.size());
    for (const auto& [berth, weight] : sightings)
        seen[classOfBerth[berth]] += weight;
    const std::vector<double> ships = expectedShips();
    for (std::size_t berth = 0; berth < ships.size(); ++berth)
        expected[classOfBerth[berth]] += ships[berth];

    const std::vector<double> bias = biasOf(seen, expected);
    // The bounds keep every berth possible, however firm the habit.
    for (std::size_t berth = 0; berth < weights_.size() && !bias.empty(); ++berth)
        weights_[berth] =
            static_cast<float>(std::clamp(weights_[berth] * bias[classOfBerth[berth]], 1e-4, 1e3));
}

void Habits::learnSpacing(const std::vector<Fleet>& fleets) {
    std::vector<double> seen(farApart + 1);
    double weight = 1;
    for (auto fleet = fleets.rbegin(); fleet != fleets.rend(); ++fleet, weight *= fading) {
        // The pairs of one fleet are not independent, so together they count as one sighting a
        // ship.
        const double share = 2 * weight / static_cast<double>(fleet->size());
        for (std::size_t a = 0; a < fleet->size(); ++a)
            for (std::size_t b = 0; b < a; ++b)
                seen[spacingOf((*fleet)[a], (*fleet)[b])] += share;
    }

    std::vector<double> upTo = expectedShips();
    std::partial_sum(upTo.begin(), upTo.end(), upTo.begin());
    Random random(1);
    const auto drawBerth = [&] {
        return static_cast<int>(std::ranges::lower_bound(upTo, random.fraction() * upTo.back()) -
                                upTo.begin());
    };
    std::vector<double> expected(seen.size(), 0.1);
    for (int pair = 0; pair < 1000; ++pair) {
        const int a = drawBerth();
        if (const int b = drawBerth(); berths_.areCompatible(a, b))
            ++expected[spacingOf(berths_[a].ship, berths_[b].ship)];
    }
    spacing_ = biasOf(seen, expected);
}

BerthWeights Habits::weightsOn(const Chart& chart) const {
    BerthWeights weights = weights_;
    if (spacing_.empty() || chart.wrecks().empty())
        return weights;
    // Wrecks that lie together say the same thing, so the factors are not simply multiplied.
    const double damping = 1 / std::sqrt(static_cast<double>(chart.wrecks().size()));
    for (std::size_t berth = 0; berth < weights.size(); ++berth) {
        double factor = 1;
        for (const Ship& wreck : chart.wrecks())
            factor *= spacing_[spacingOf(berths_.all()[berth].ship, wreck)];
        weights[berth] *= static_cast<float>(std::clamp(std::pow(factor, damping), 1e-2, 1e2));
    }
    return weights;
}

} // namespace quadrille::naval
