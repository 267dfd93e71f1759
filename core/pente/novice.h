#pragma once

#include "core/base/player.h"
#include "core/pente/rules.h"

namespace quadrille::pente {

/// Plays like someone who has just learnt the rules: beside the other stones, with no plan, and
/// noticing only some of the wins, threats and captures in front of them.
Cell playNovice(const State& state, const Request& request);

} // namespace quadrille::pente
