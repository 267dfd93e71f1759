#include "core/naval/random_fleet.h"

#include "core/naval/packing.h"

#include <cmath>

namespace quadrille::naval {
namespace {

/// Of one ship each.
constexpr int mostTries = 60'000;

using BerthsByLength = std::array<std::vector<Ship>, longestShip + 1>;

BerthsByLength berthsByLength(const Rules& rules) {
    BerthsByLength berths;
    for (const int length : rules.fleet)
        if (berths.at(length).empty())
            berths.at(length) = berthsFor(rules, length);
    return berths;
}

bool fitsAmong(const Rules& rules, const Ship& ship, const Fleet& others) {
    return std::ranges::all_of(
        others, [&](const Ship& other) { return areCompatible(rules, ship, other); });
}

// Placing each ship among the earlier ones would favour some layouts. Starting afresh at the first
// clash does not.
std::optional<Fleet> drawUniformly(const Rules& rules, Random& random) {
    const BerthsByLength berths = berthsByLength(rules);
    if (berths.at(rules.fleet.front()).empty())
        return std::nullopt;

    Fleet fleet;
    for (int tries = 0; tries < mostTries; ++tries) {
        const Ship ship = random.pick(berths.at(rules.fleet[fleet.size()]));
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

/// Whether a fleet fits must not be a matter of luck.
Result<Fleet> packAsAlways(const Rules& rules) {
    Random fixed(1);
    return packFleet(rules, fixed);
}

} // namespace

Result<Fleet> randomFleet(const Rules& rules, Random& random) {
    if (auto fleet = drawUniformly(rules, random))
        return *fleet;
    auto packed = packFleet(rules, random);
    if (!packed)
        packed = packAsAlways(rules);
    if (packed)
        stir(rules, *packed, random, [](const Ship&, const Fleet&) { return 0.0; });
    return packed;
}

// The Metropolis algorithm.
void stir(const Rules& rules, Fleet& fleet, Random& random, const Liking& liking) {
    const BerthsByLength berths = berthsByLength(rules);
    for (int round = 0; round < 60; ++round) {
        for (std::size_t turn = 0; turn < fleet.size(); ++turn) {
            Ship ship = fleet.front();
            fleet.erase(fleet.begin());
            const Ship moved = random.pick(berths.at(ship.length));
            if (fitsAmong(rules, moved, fleet) &&
                random.chance(std::exp(liking(moved, fleet) - liking(ship, fleet))))
                ship = moved;
            fleet.push_back(ship);
        }
    }
}

Status checkRules(const Rules& rules) {
    if (std::min(rules.sea.rows, rules.sea.columns) < 1 ||
        std::max(rules.sea.rows, rules.sea.columns) > longestSide)
        return phrase("Naval", "A sea has from 1 to %1 rows and columns.").with(longestSide);
    if (rules.fleet.empty() || std::ranges::min(rules.fleet) < 1 ||
        std::ranges::max(rules.fleet) > longestShip)
        return phrase("Naval", "A fleet needs ships, each from 1 to %1 cells long.")
            .with(longestShip);
    if (const auto packed = packAsAlways(rules); !packed)
        return packed.error();
    return success;
}

} // namespace quadrille::naval
