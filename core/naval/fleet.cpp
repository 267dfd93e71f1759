#include "core/naval/fleet.h"

#include "core/game/options.h"

namespace quadrille::naval {

int distanceBetween(const Ship& a, const Ship& b) {
    int nearest = b.distanceTo(a.first);
    for (int i = 1; i < a.length; ++i)
        nearest = std::min(nearest, b.distanceTo(a.at(i)));
    return nearest;
}

bool areCrossed(const Ship& a, const Ship& b) {
    if (a.heading.row * a.heading.column * b.heading.row * b.heading.column >= 0)
        return false;
    for (int i = 0; i + 1 < a.length; ++i)
        if (b.covers(a.at(i) + down) && b.covers(a.at(i + 1) - down))
            return true;
    return false;
}

std::vector<Cell> Ship::cells() const {
    std::vector<Cell> all;
    all.reserve(static_cast<std::size_t>(length));
    for (int i = 0; i < length; ++i)
        all.push_back(at(i));
    return all;
}

int Ship::distanceTo(Cell cell) const {
    int nearest = distance(first, cell);
    for (int i = 1; i < length; ++i)
        nearest = std::min(nearest, distance(at(i), cell));
    return nearest;
}

std::vector<Ship> placementsFor(const Rules& rules, int length) {
    std::vector<Ship> placements;
    for (const Cell first : rules.sea.cells())
        for (const Cell heading : rules.headings())
            if (const Ship ship{first, heading, length}; ship.liesWithin(rules.sea) &&
                                                         (length > 1 || heading == across) &&
                                                         !ship.isAground(rules))
                placements.push_back(ship);
    return placements;
}

bool areCompatible(const Rules& rules, const Ship& a, const Ship& b) {
    return distanceBetween(a, b) > (rules.shipsMayTouch ? 0 : 1) && !areCrossed(a, b);
}

Status checkPlacement(const Rules& rules, const Ship& ship, const Fleet& others) {
    if (!ship.liesWithin(rules.sea))
        return phrase("Naval", "A ship must lie wholly on the chart.");
    if (ship.isAground(rules))
        return phrase("Naval", "A ship cannot lie on an island.");
    if (std::ranges::count(rules.headings(), ship.heading) == 0)
        return phrase("Naval", "Ships must lie across or down.");
    if (std::ranges::any_of(others, [&](const Ship& other) {
            return distanceBetween(ship, other) == 0 || areCrossed(ship, other);
        }))
        return phrase("Naval", "Ships may not overlap.");
    if (!std::ranges::all_of(others,
                             [&](const Ship& other) { return areCompatible(rules, ship, other); }))
        return phrase("Naval", "Ships may not touch, not even at a corner.");
    return success;
}

Status checkFleet(const Rules& rules, const Fleet& fleet) {
    if (!std::ranges::is_permutation(fleet, rules.fleet, {}, &Ship::length))
        return phrase("Naval", "The ships' lengths must be %1.")
            .with(formatNumbers(rules.fleet, ", "));
    Fleet checked;
    for (const Ship& ship : fleet) {
        if (Status placement = checkPlacement(rules, ship, checked); !placement)
            return placement;
        checked.push_back(ship);
    }
    return success;
}

} // namespace quadrille::naval
