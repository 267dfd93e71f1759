#pragma once

#include "core/base/random.h"
#include "core/pente/exercises.h"

namespace quadrille::train {

/// That many puzzles of each length, the shortest first, each from a different game of self-play.
std::vector<pente::Puzzle> minePuzzles(int eachLength, Random& random, std::ostream& log);

} // namespace quadrille::train
