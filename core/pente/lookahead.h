#pragma once

#include "core/base/player.h"
#include "core/pente/rules.h"

namespace quadrille::pente {

/// Alpha-beta over the most promising points, a few moves deep.
Cell playLookahead(const State& state, const Request& request);

} // namespace quadrille::pente
