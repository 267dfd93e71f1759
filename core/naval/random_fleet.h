#pragma once

#include "core/base/random.h"
#include "core/naval/fleet.h"

#include <functional>

namespace quadrille::naval {

/// A legal fleet, every layout being equally likely. A fleet too tight to be drawn that way is
/// packed and resampled instead. It succeeds for any rules that pass checkRules.
Result<Fleet> randomFleet(const Rules& rules, Random& random);

/// The logarithm of the weight of a ship's place, given the other ships.
using LogWeight = std::function<double(const Ship& ship, const Fleet& others)>;
/// Moves ships one at a time, legally, until the layout is a sample with those weights.
void resample(const Rules& rules, Fleet& fleet, Random& random, const LogWeight& logWeight);

/// Whether the sea and the fleet are within the limits, and the fleet can be placed.
Status checkRules(const Rules& rules);

} // namespace quadrille::naval
