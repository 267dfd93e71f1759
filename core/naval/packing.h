#pragma once

#include "core/base/random.h"
#include "core/naval/fleet.h"

namespace quadrille::naval {

/// Some legal layout, found by a search whose steps are counted, so that it ends well within a
/// second and with the same answer on every machine. It lays no ship diagonally.
Result<Fleet> packFleet(const Rules& rules, Random& random);

} // namespace quadrille::naval
