#pragma once

#include "core/base/random.h"
#include "core/naval/fleet.h"

#include <functional>
#include <stop_token>

namespace quadrille::naval {

/// A legal fleet, every layout being equally likely. A fleet too tight to be drawn that way is
/// packed and resampled instead. It succeeds for any rules that pass checkRules.
/// After a stop, such a fleet starts from the packing that checkRules found.
Result<Fleet> randomFleet(const Rules& rules, Random& random, const std::stop_token& stop = {});
/// The same with only a brief search for a packing, for a thread that must not wait.
Fleet quickRandomFleet(const Rules& rules, Random& random);

/// The logarithm of the weight of a ship's place, given the other ships.
using LogWeight = std::function<double(const Ship& ship, const Fleet& others)>;
/// Moves ships one at a time, legally, until the layout is a sample with those weights.
void resample(const Rules& rules, Fleet& fleet, Random& random, const LogWeight& logWeight);

/// Whether the sea and the fleet are within the limits, and the fleet can be placed.
/// The search can take half a second, and a stop makes it fail. A recent success is remembered.
Status checkRules(const Rules& rules, const std::stop_token& stop = {});

} // namespace quadrille::naval
