#pragma once

#include "core/game/analysis.h"
#include "core/morpion/ultimate/engine/search.h"

namespace quadrille::ultimate {

/// An engine that looks for the quickest wins.
engine::Engine coachEngine();

/// The grids that the side to move can win with this very move.
std::vector<Cell> gridsOnOffer(const State& state);
/// What a legal move does in its grid, and where it sends the opponent.
Text describeMove(const State& state, Cell square);
/// The same, unless the search that chose the move has proved how the game ends.
Text explain(const State& state, const engine::SearchResult& found);
/// The first moves of a line, numbered.
BoardMarks marksOf(const State& state, std::span<const engine::Move> line, std::size_t most = 5);
/// Of winning, with a draw as a half. It is 0 or 1 only with a proof.
double chanceOf(int score);

void analyse(const State& state, const AnalysisRequest& request);

} // namespace quadrille::ultimate
