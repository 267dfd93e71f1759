#pragma once

#include "core/base/random.h"
#include "core/naval/fleet.h"

#include <stop_token>

namespace quadrille::naval {

/// Some legal layout, found by a search whose steps are counted, so that it ends well within a
/// second and with the same answer on every machine. It lays no ship diagonally. After
/// the short searches, a thorough one can show that there is none. A stop makes it fail.
Result<Fleet> packFleet(const Rules& rules, Random& random, int shortSearches, bool isThorough,
                        const std::stop_token& stop);

} // namespace quadrille::naval
