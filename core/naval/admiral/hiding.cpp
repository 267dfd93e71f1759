#include "core/naval/admiral/hiding.h"

#include "core/naval/random_fleet.h"

namespace quadrille::naval {
namespace {

std::size_t preferenceOf(Size sea, const Ship& ship) {
    return std::clamp(ship.length - 2, 0, 2) * edgeClassCount + edgeClassOf(sea, ship);
}

float neighboursOf(const Rules& rules, const Ship& ship, const Fleet& fleet) {
    return static_cast<float>(std::ranges::count_if(fleet, [&](const Ship& other) {
        return distanceBetween(ship, other) == (rules.shipsMayTouch ? 1 : 2);
    }));
}

} // namespace

int edgeClassOf(Size sea, const Ship& ship) {
    const auto isCorner = [&](Cell cell) {
        return (cell.row == 0 || cell.row == sea.rows - 1) &&
               (cell.column == 0 || cell.column == sea.columns - 1);
    };
    if (isCorner(ship.first) || isCorner(ship.last()))
        return 0;
    const auto [nearer, further] =
        std::minmax({distanceToEdge(sea, ship.first), distanceToEdge(sea, ship.last())});
    return further == 0 ? 1 : std::min(2 + nearer, edgeClassCount - 1);
}

Preferences preferencesIn(const Rules& rules, const Fleet& fleet) {
    Preferences counts{};
    for (const Ship& ship : fleet) {
        ++counts.at(preferenceOf(rules.sea, ship));
        counts.back() += neighboursOf(rules, ship, fleet) / 2;
    }
    return counts;
}

Fleet hideFleet(const Rules& rules, const Preferences& preferences, Random& random,
                const std::stop_token& stop) {
    Fleet fleet = *randomFleet(rules, random, stop);
    resample(rules, fleet, random, [&](const Ship& ship, const Fleet& others) {
        return preferences.at(preferenceOf(rules.sea, ship)) +
               preferences.back() * neighboursOf(rules, ship, others);
    });
    return fleet;
}

} // namespace quadrille::naval
