#pragma once

#include "core/naval/rules.h"

namespace quadrille::naval {

/// Reads parts that are separated by commas, and applies them in order.
///
///   islands B2 C2        land, in both seas
///   extra first          that seat has one more of its shortest ship
///   second A1-A3 C1-C2   that seat's fleet
///   fired second A1 B4   shots that have already fallen on that fleet
///   hunt 12              only the second seat has a fleet, which the first must sink in that many
///                        shots. Without a number there is no limit
Result<State> setUpPosition(const State& start, std::string_view text);

/// The set-up that gives a seat one more ship.
std::string extraShipFor(Seat seat);

} // namespace quadrille::naval
