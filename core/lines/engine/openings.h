#pragma once

#include "core/base/random.h"
#include "core/game/match.h"
#include "core/lines/engine/network.h"
#include "core/lines/rules.h"

namespace quadrille::lines::engine {

/// A few random stones near one another, after which a short search finds neither side far ahead.
State balancedOpening(const Rules& rules, Random& random, const Network* network = nullptr);
/// Plays one in an empty match.
Match withBalancedOpening(Match match, Random& random, const Network* network = nullptr);

} // namespace quadrille::lines::engine
