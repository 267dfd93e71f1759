#pragma once

#include "core/base/grid.h"
#include "core/base/result.h"

#include <optional>

namespace quadrille::naval {

inline constexpr int longestSide = 20;
inline constexpr int longestShip = 6;
inline constexpr std::array<Cell, 2> headings{across, down};

struct Rules {
    Size sea;
    /// The ships' lengths, longest first.
    std::vector<int> fleet;
    bool shipsMayTouch = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Ship {
    /// Its top or left end.
    Cell first;
    Cell heading = across;
    int length = 1;

    Cell at(int index) const { return first + index * heading; }
    Cell last() const { return at(length - 1); }
    std::vector<Cell> cells() const;
    /// In king's moves, to its nearest cell.
    int distanceTo(Cell cell) const;
    bool covers(Cell cell) const { return distanceTo(cell) == 0; }
    bool liesWithin(Size sea) const { return sea.contains(first) && sea.contains(last()); }

    friend bool operator==(const Ship&, const Ship&) = default;
};

using Fleet = std::vector<Ship>;

/// Every way for a ship of this length to lie in an empty sea.
std::vector<Ship> berthsFor(Size sea, int length);
/// Whether the rules let both ships lie where they are.
bool areCompatible(const Rules& rules, const Ship& a, const Ship& b);
Status checkBerth(const Rules& rules, const Ship& ship, const Fleet& others);
Status checkFleet(const Rules& rules, const Fleet& fleet);

} // namespace quadrille::naval
