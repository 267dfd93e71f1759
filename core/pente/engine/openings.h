#pragma once

#include "core/base/match.h"
#include "core/base/random.h"
#include "core/pente/engine/network.h"
#include "core/pente/rules.h"

namespace quadrille::pente::engine {

/// A few random stones near one another, after which a short search finds neither side far ahead.
State balancedOpening(const Rules& rules, Random& random,
                      const Network& network = Network::standard());
/// Plays one in an empty match.
Match withBalancedOpening(Match match, Random& random,
                          const Network& network = Network::standard());

} // namespace quadrille::pente::engine
