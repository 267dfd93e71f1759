#include "core/naval/admiral/hiding.h"

#include "core/naval/random_fleet.h"

namespace quadrille::naval {
namespace {

std::size_t tasteOf(Size sea, const Ship& ship) {
    return std::clamp(ship.length - 2, 0, 2) * shoreCount + shoreOf(sea, ship);
}

float neighboursOf(const Rules& rules, const Ship& ship, const Fleet& fleet) {
    return static_cast<float>(std::ranges::count_if(fleet, [&](const Ship& other) {
        return distanceBetween(ship, other) == (rules.shipsMayTouch ? 1 : 2);
    }));
}

} // namespace

int shoreOf(Size sea, const Ship& ship) {
    const auto isCorner = [&](Cell cell) {
        return (cell.row == 0 || cell.row == sea.rows - 1) &&
               (cell.column == 0 || cell.column == sea.columns - 1);
    };
    if (isCorner(ship.first) || isCorner(ship.last()))
        return 0;
    const auto [nearer, further] =
        std::minmax({distanceToEdge(sea, ship.first), distanceToEdge(sea, ship.last())});
    return further == 0 ? 1 : std::min(2 + nearer, shoreCount - 1);
}

Tastes tastesIn(const Rules& rules, const Fleet& fleet) {
    Tastes counts{};
    for (const Ship& ship : fleet) {
        ++counts.at(tasteOf(rules.sea, ship));
        counts.back() += neighboursOf(rules, ship, fleet) / 2;
    }
    return counts;
}

Fleet hideFleet(const Rules& rules, const Tastes& tastes, Random& random) {
    Fleet fleet = *randomFleet(rules, random);
    stir(rules, fleet, random, [&](const Ship& ship, const Fleet& others) {
        return tastes.at(tasteOf(rules.sea, ship)) +
               tastes.back() * neighboursOf(rules, ship, others);
    });
    return fleet;
}

} // namespace quadrille::naval
