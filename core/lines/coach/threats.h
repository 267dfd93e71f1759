#pragma once

#include "core/game/coach.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// The fours, the open threes and the stones that can be captured, of both sides. A three is open
/// if one more stone would leave two ways to make five.
BoardMarks threatsOn(const State& state);

bool canWinAtOnce(const State& state, Side side);

/// The most telling thing that a legal move plainly does, without any search.
Text describeMove(const State& state, Cell move);

} // namespace quadrille::lines
