#pragma once

#include "core/game/analysis.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// The winning move, or every move with its answer, the longest first. Empty if up to a minute
/// of work proves nothing.
AnalysisLines stepOfProof(const State& state, const std::stop_token& stop);

} // namespace quadrille::lines
