#pragma once

#include "core/base/random.h"
#include "core/lines/engine/search_limits.h"
#include "core/lines/opening.h"

namespace quadrille::lines {

/// The computer's move in the Taraguchi-10 opening.
StoneOrChoice taraguchiMove(const State& state, const engine::SearchLimits& limits, Random& random);

} // namespace quadrille::lines
