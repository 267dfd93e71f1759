#pragma once

#include "core/base/random.h"
#include "core/naval/fleet.h"

namespace quadrille::naval {

/// How a ship lies towards the edge: in a corner, along the edge, with one end on it, then one,
/// two, or more cells from it.
inline constexpr int shoreCount = 6;
int shoreOf(Size sea, const Ship& ship);

/// The logarithm of how much the Admiral likes each shore for ships of up to two cells, of three,
/// and of more; then how much it likes two ships to be as close as the rules allow.
inline constexpr std::size_t tasteCount = 3 * shoreCount + 1;
using Tastes = std::array<float, tasteCount>;

/// How often a fleet shows each taste.
Tastes tastesIn(const Rules& rules, const Fleet& fleet);
/// A random fleet, weighted by the tastes.
Fleet hideFleet(const Rules& rules, const Tastes& tastes, Random& random);

} // namespace quadrille::naval
