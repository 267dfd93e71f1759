#pragma once

#include "core/base/coach.h"
#include "core/pente/rules.h"

namespace quadrille::pente {

Hint hintFor(const State& state, const std::stop_token& stop);

/// It is limited by nodes, so a game gets the same review on every machine.
Review reviewGame(std::span<const Turn> turns, const ReviewRequest& request);

} // namespace quadrille::pente
