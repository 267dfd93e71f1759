#include "core/naval/admiral/habits.h"

#include "core/naval/admiral/hiding.h"
#include "core/naval/odds/odds.h"

#include <cmath>
#include <numeric>

namespace quadrille::naval {
namespace {

/// What a fleet counts for, compared with the next one.
constexpr double decay = 0.97;
/// The logarithm of how much better than chance a habit must explain the fleets.
constexpr double minLogBayesFactor = 4;
constexpr int farApart = 6;

/// Stirling's series, since std::lgamma writes to a global and so is not safe on several threads.
double logGamma(double x) {
    const double z = x + 4;
    return (z - 0.5) * std::log(z) - z + 0.918938533 + 1 / (12 * z) -
           std::log(x * (x + 1) * (x + 2) * (x + 3));
}

/// How much more often than expected each class should turn up from now on, or nothing if the
/// counts look like chance. The model is a Dirichlet prior round the expected shares, with the
/// concentration that fits best.
std::vector<double> biasOf(const std::vector<double>& seen, std::vector<double> expected) {
    const double sightings = std::accumulate(seen.begin(), seen.end(), 0.0);
    const double total = std::accumulate(expected.begin(), expected.end(), 0.0);
    for (double& share : expected)
        share = std::max(share / total, 1e-9);

    double bestFactor = minLogBayesFactor;
    double bestConcentration = 0;
    for (const double concentration : {0.5, 2.0, 8.0, 32.0, 128.0, 512.0}) {
        double logBayesFactor = logGamma(concentration) - logGamma(concentration + sightings);
        for (std::size_t i = 0; i < seen.size(); ++i)
            if (seen[i] > 0)
                logBayesFactor += logGamma(concentration * expected[i] + seen[i]) -
                                  logGamma(concentration * expected[i]) -
                                  seen[i] * std::log(expected[i]);
        if (logBayesFactor > bestFactor) {
            bestFactor = logBayesFactor;
            bestConcentration = concentration;
        }
    }
    std::vector<double> bias;
    for (std::size_t i = 0; i < seen.size() && bestConcentration > 0; ++i)
        bias.push_back((seen[i] / expected[i] + bestConcentration) /
                       (sightings + bestConcentration));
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

Habits::Habits(const Placements& placements, const std::vector<Fleet>& fleets)
    : placements_(placements), weights_(placements.all().size(), 1) {
    std::vector<Sighting> sightings;
    double weight = 1;
    for (auto fleet = fleets.rbegin(); fleet != fleets.rend(); ++fleet, weight *= decay)
        for (const Ship& ship : *fleet)
            if (const auto placement = placements.indexOf(ship))
                sightings.push_back({*placement, weight});
    if (sightings.empty())
        return;

    const Size sea = placements.rules().sea;
    const auto learnBy = [&](auto classOf) {
        std::vector<int> classes(weights_.size());
        std::ranges::transform(placements.all(), classes.begin(), classOf, &Placement::ship);
        learn(sightings, classes);
    };
    learnBy([&](const Ship& ship) { return edgeClassOf(sea, ship); });
    learnBy([](const Ship& ship) { return ship.axis(); });
    learnBy([&](const Ship& ship) { return regionOf(sea, ship); });
    learnBy(
        [&](const Ship& ship) { return edgeClassOf(sea, ship) + edgeClassCount * ship.length; });
    learnBy([next = 0](const Ship& /*ship*/) mutable { return next++; });
    learnSpacing(fleets);
}

std::vector<double> Habits::expectedShips() const {
    return quickShipOdds(Evidence(placements_, Chart(placements_.rules()), weights_)).byPlacement;
}

void Habits::learn(const std::vector<Sighting>& sightings,
                   const std::vector<int>& classOfPlacement) {
    std::vector<double> seen(std::ranges::max(classOfPlacement) + 1);
    std::vector<double> expected(seen.size());
    for (const auto& [placement, weight] : sightings)
        seen[classOfPlacement[placement]] += weight;
    const std::vector<double> ships = expectedShips();
    for (std::size_t placement = 0; placement < ships.size(); ++placement)
        expected[classOfPlacement[placement]] += ships[placement];

    const std::vector<double> bias = biasOf(seen, expected);
    // The bounds keep every placement possible, however firm the habit.
    for (std::size_t placement = 0; placement < weights_.size() && !bias.empty(); ++placement)
        weights_[placement] = static_cast<float>(
            std::clamp(weights_[placement] * bias[classOfPlacement[placement]], 1e-4, 1e3));
}

void Habits::learnSpacing(const std::vector<Fleet>& fleets) {
    std::vector<double> seen(farApart + 1);
    double weight = 1;
    for (auto fleet = fleets.rbegin(); fleet != fleets.rend(); ++fleet, weight *= decay) {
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
    const auto drawPlacement = [&] {
        return static_cast<int>(std::ranges::lower_bound(upTo, random.fraction() * upTo.back()) -
                                upTo.begin());
    };
    std::vector<double> expected(seen.size(), 0.1);
    for (int pair = 0; pair < 1000; ++pair) {
        const int a = drawPlacement();
        if (const int b = drawPlacement(); placements_.areCompatible(a, b))
            ++expected[spacingOf(placements_[a].ship, placements_[b].ship)];
    }
    spacing_ = biasOf(seen, expected);
}

PlacementWeights Habits::weightsOn(const Chart& chart) const {
    PlacementWeights weights = weights_;
    if (spacing_.empty() || chart.wrecks().empty())
        return weights;
    // Wrecks that lie together say the same thing, so the factors are not simply multiplied.
    const double damping = 1 / std::sqrt(static_cast<double>(chart.wrecks().size()));
    for (std::size_t placement = 0; placement < weights.size(); ++placement) {
        double factor = 1;
        for (const Ship& wreck : chart.wrecks())
            factor *= spacing_[spacingOf(placements_.all()[placement].ship, wreck)];
        weights[placement] *= static_cast<float>(std::clamp(std::pow(factor, damping), 1e-2, 1e2));
    }
    return weights;
}

} // namespace quadrille::naval
