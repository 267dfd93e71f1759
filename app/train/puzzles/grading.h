#pragma once

#include "core/lines/training/themes.h"

namespace quadrille::train {

/// The puzzle with the theme of its solution, and the rating of the level that finds its first move
/// half the time. A defence stays one. Nothing if it has no solution.
std::optional<Puzzle> graded(Puzzle puzzle, const GameKind& kind);

} // namespace quadrille::train
