#pragma once

#include "core/game/strategy.h"
#include "core/lines/engine/search_limits.h"
#include "core/lines/opening.h"

// How the computer plays an opening that ends with the choice of a colour.

namespace quadrille::lines {

/// Successive halving: the point after which the opponent's score costs least.
Cell bestByHalving(const State& state, std::vector<Cell> points, engine::SearchLimits limits,
                   const std::function<int(int score)>& costOf);
Cell mostLevel(const State& state, std::vector<Cell> points, const engine::SearchLimits& limits);
Colour betterColour(const State& state, const engine::SearchLimits& limits);

/// A stone that keeps the position level, or the better colour. It searches about that many nodes.
StoneOrChoice openingMove(const State& state, std::int64_t nodes, const MoveRequest& request);

/// Takes levels that only place stones, weakest first. The stronger ones search an opening longer.
std::vector<Level<State, StoneOrChoice>>
withOpenings(const std::vector<Level<State, Cell>>& levels);

} // namespace quadrille::lines
