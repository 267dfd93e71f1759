#pragma once

#include "core/exercises/puzzle.h"
#include "core/morpion/ultimate/rules.h"

// A puzzle's position is the moves that lead to it.

namespace quadrille::ultimate {

const PuzzleBook& puzzles();
/// What there is to find after those moves, without a rating: a win in five moves or fewer that
/// only one move begins, or the only move that does not lose within three.
std::optional<Puzzle> puzzleAt(const State& state);

} // namespace quadrille::ultimate
