#pragma once

#include "core/base/grid.h"
#include "core/base/result.h"

#include <optional>
#include <span>

namespace quadrille::naval {

inline constexpr int longestSide = 20;
inline constexpr int longestShip = 6;
inline constexpr std::array<Cell, 2> straightHeadings{across, down};

struct Rules {
    Size sea;
    /// The ships' lengths, longest first.
    std::vector<int> fleet;
    bool shipsMayTouch = false;
    bool shipsMayLieDiagonally = false;
    bool hitEarnsAnotherShot = false;
    /// A turn is one shot for each ship afloat, all named before any is answered.
    bool firesSalvos = false;
    /// Land, in order, on which no ship lies and no shot falls. It is the same in both seas.
    std::vector<Cell> islands = {};

    std::span<const Cell> headings() const {
        return std::span(axes).first(shipsMayLieDiagonally ? 4 : 2);
    }

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Ship {
    /// Its top end, or its left end if it lies across.
    Cell first;
    Cell heading = across;
    int length = 1;

    Cell at(int index) const { return first + index * heading; }
    Cell last() const { return at(length - 1); }
    /// Where its heading stands in `axes`.
    int axis() const { return static_cast<int>(std::ranges::find(axes, heading) - axes.begin()); }
    std::vector<Cell> cells() const;
    /// In king's moves, to its nearest cell.
    int distanceTo(Cell cell) const;
    bool covers(Cell cell) const { return distanceTo(cell) == 0; }
    bool liesWithin(Size sea) const { return sea.contains(first) && sea.contains(last()); }
    bool isAground(const Rules& rules) const {
        return std::ranges::any_of(rules.islands, [this](Cell land) { return covers(land); });
    }

    friend bool operator==(const Ship&, const Ship&) = default;
};

using Fleet = std::vector<Ship>;

/// Every way for a ship of this length to lie in an empty sea.
std::vector<Ship> placementsFor(const Rules& rules, int length);
/// In king's moves between their nearest cells.
int distanceBetween(const Ship& a, const Ship& b);
/// Whether two diagonal ships pass through each other between their cells.
bool areCrossed(const Ship& a, const Ship& b);
/// Whether the rules let both ships lie where they are.
bool areCompatible(const Rules& rules, const Ship& a, const Ship& b);
Status checkPlacement(const Rules& rules, const Ship& ship, const Fleet& others);
Status checkFleet(const Rules& rules, const Fleet& fleet);

} // namespace quadrille::naval
