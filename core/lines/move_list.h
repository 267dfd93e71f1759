#pragma once

#include "core/lines/rules.h"

#include <span>

// Several stones as text: their names, parted by spaces.

namespace quadrille::lines {

std::string formatMoves(const Rules& rules, std::span<const Cell> points);
/// The position after those moves.
Result<State> playAll(State state, std::string_view moves);

} // namespace quadrille::lines
