#pragma once

#include "core/game/strategy.h"
#include "core/lines/opening.h"

// How the computer plays an opening that ends with the choice of a colour.

namespace quadrille::lines {

/// A stone that keeps the position level, or the better colour. It searches about that many nodes.
StoneOrChoice openingMove(const State& state, std::int64_t nodes, const MoveRequest& request);

/// Takes levels that only place stones, weakest first. The stronger ones search an opening longer.
std::vector<Level<State, StoneOrChoice>>
withOpenings(const std::vector<Level<State, Cell>>& levels);

} // namespace quadrille::lines
