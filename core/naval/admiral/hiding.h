#pragma once

#include "core/base/random.h"
#include "core/naval/fleet.h"

#include <stop_token>

namespace quadrille::naval {

/// How a ship lies towards the edge: in a corner, along the edge, with one end on it, then one,
/// two, or more cells from it.
inline constexpr int edgeClassCount = 6;
int edgeClassOf(Size sea, const Ship& ship);

/// The logarithm of how much the Admiral likes each edge class for ships of up to two cells, of
/// three, and of more; then how much it likes two ships to be as close as the rules allow.
inline constexpr std::size_t preferenceCount = 3 * edgeClassCount + 1;
using Preferences = std::array<float, preferenceCount>;

/// How often a fleet shows each preference.
Preferences preferencesIn(const Rules& rules, const Fleet& fleet);
/// A random fleet, weighted by the preferences.
Fleet hideFleet(const Rules& rules, const Preferences& preferences, Random& random,
                const std::stop_token& stop = {});

} // namespace quadrille::naval
