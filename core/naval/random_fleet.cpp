#include "core/naval/random_fleet.h"

#include "core/naval/packing.h"

#include <cmath>
#include <deque>
#include <mutex>

namespace quadrille::naval {
namespace {

/// Of one ship each.
constexpr int maxTries = 60'000;
constexpr int usualSearches = 300;

using PlacementsByLength = std::array<std::vector<Ship>, longestShip + 1>;

PlacementsByLength placementsByLength(const Rules& rules) {
    PlacementsByLength placements;
    for (const int length : rules.fleet)
        if (placements.at(length).empty())
            placements.at(length) = placementsFor(rules, length);
    return placements;
}

bool fitsAmong(const Rules& rules, const Ship& ship, const Fleet& others) {
    return std::ranges::all_of(
        others, [&](const Ship& other) { return areCompatible(rules, ship, other); });
}

// Placing each ship among the earlier ones would favour some layouts. Starting afresh at the first
// clash does not.
std::optional<Fleet> drawUniformly(const Rules& rules, Random& random) {
    const PlacementsByLength placements = placementsByLength(rules);
    if (placements.at(rules.fleet.front()).empty())
        return std::nullopt;

    Fleet fleet;
    for (int tries = 0; tries < maxTries; ++tries) {
        const Ship ship = random.pick(placements.at(rules.fleet[fleet.size()]));
        if (fitsAmong(rules, ship, fleet)) {
            fleet.push_back(ship);
            if (fleet.size() == rules.fleet.size())
                return fleet;
        } else {
            fleet.clear();
        }
    }
    return std::nullopt;
}

/// Whether a fleet fits must not be a matter of luck. Every new game asks again, so the latest
/// packings are kept.
Result<Fleet> packDeterministically(const Rules& rules, const std::stop_token& stop) {
    constexpr std::size_t maxKept = 8;
    static std::mutex mutex;
    static std::deque<std::pair<Rules, Fleet>> kept;
    std::unique_lock lock(mutex);
    if (const auto known = std::ranges::find(kept, rules, &std::pair<Rules, Fleet>::first);
        known != kept.end())
        return known->second;
    lock.unlock();
    Random fixed(1);
    auto packed = packFleet(rules, fixed, usualSearches, true, stop);
    lock.lock();
    if (packed)
        kept.emplace_front(rules, *packed);
    kept.resize(std::min(kept.size(), maxKept));
    return packed;
}

Result<Fleet> drawOrPack(const Rules& rules, Random& random, int searches,
                         const std::stop_token& stop) {
    if (auto fleet = drawUniformly(rules, random))
        return *fleet;
    auto packed = packFleet(rules, random, searches, searches == usualSearches, stop);
    if (!packed)
        packed = packDeterministically(rules, {});
    if (packed)
        resample(rules, *packed, random, [](const Ship&, const Fleet&) { return 0.0; });
    return packed;
}

} // namespace

Result<Fleet> randomFleet(const Rules& rules, Random& random, const std::stop_token& stop) {
    return drawOrPack(rules, random, usualSearches, stop);
}

Fleet quickRandomFleet(const Rules& rules, Random& random) {
    return *drawOrPack(rules, random, 20, {});
}

// The Metropolis algorithm.
void resample(const Rules& rules, Fleet& fleet, Random& random, const LogWeight& logWeight) {
    const PlacementsByLength placements = placementsByLength(rules);
    for (int round = 0; round < 60; ++round) {
        for (std::size_t turn = 0; turn < fleet.size(); ++turn) {
            Ship ship = fleet.front();
            fleet.erase(fleet.begin());
            const Ship moved = random.pick(placements.at(ship.length));
            if (fitsAmong(rules, moved, fleet) &&
                random.chance(std::exp(logWeight(moved, fleet) - logWeight(ship, fleet))))
                ship = moved;
            fleet.push_back(ship);
        }
    }
}

Status checkRules(const Rules& rules, const std::stop_token& stop) {
    if (std::min(rules.sea.rows, rules.sea.columns) < 1 ||
        std::max(rules.sea.rows, rules.sea.columns) > longestSide)
        return phrase("Naval", "A sea has from 1 to %1 rows and columns.").with(longestSide);
    if (rules.fleet.empty() || std::ranges::min(rules.fleet) < 1 ||
        std::ranges::max(rules.fleet) > longestShip)
        return phrase("Naval", "A fleet needs ships, each from 1 to %1 cells long.")
            .with(longestShip);
    if (const auto packed = packDeterministically(rules, stop); !packed)
        return packed.error();
    return success;
}

} // namespace quadrille::naval
