#pragma once

#include "core/base/random.h"
#include "core/naval/fleet.h"

#include <functional>

namespace quadrille::naval {

/// A legal fleet, every layout being equally likely. A fleet too tight to be drawn that way is
/// packed and stirred instead. It succeeds for any rules that pass checkRules.
Result<Fleet> randomFleet(const Rules& rules, Random& random);

/// The logarithm of how much a ship's place is liked, given the other ships.
using Liking = std::function<double(const Ship& ship, const Fleet& others)>;
/// Moves ships one at a time, legally, until the layout is a draw weighted by the liking.
void stir(const Rules& rules, Fleet& fleet, Random& random, const Liking& liking);

/// Whether the sea and the fleet are within the limits, and the fleet can be placed.
Status checkRules(const Rules& rules);

} // namespace quadrille::naval
