#pragma once

#include "core/game/analysis.h"
#include "core/game/coach.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

Hint hintFor(const State& state, const std::stop_token& stop);

/// It is limited by nodes, so a game gets the same review on every machine, however its board is
/// turned.
Review reviewGame(std::span<const PlayedMove<State>> moves, const ReviewRequest& request);

/// The engine's best lines in an unfinished game of five in a row or Pente.
void analyse(const State& state, const AnalysisRequest& request);

/// The same two, once the colours have been chosen.
Hint hintInPlay(const State& state, const std::stop_token& stop);
Review reviewPlay(std::span<const PlayedMove<State>> moves, const ReviewRequest& request);

} // namespace quadrille::lines
