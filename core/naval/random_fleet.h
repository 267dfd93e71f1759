#pragma once

#include "core/base/random.h"
#include "core/naval/fleet.h"

namespace quadrille::naval {

/// A legal fleet, every layout being equally likely. A fleet too tight to be drawn that way is
/// packed by a bounded search instead. It succeeds for any rules that pass checkRules.
Result<Fleet> randomFleet(const Rules& rules, Random& random);

/// Whether the sea and the fleet are within the limits, and the fleet can be placed.
Status checkRules(const Rules& rules);

} // namespace quadrille::naval
