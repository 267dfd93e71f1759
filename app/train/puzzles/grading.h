#pragma once

#include "core/lines/training/themes.h"

namespace quadrille::train {

/// That of the level that finds the first move half the time. The tree stands at the puzzle.
int ratingOf(const Puzzle& puzzle, const GameTree& tree,
             const std::function<bool(const std::string& move)>& isRight);

/// A puzzle of a game of lines, with its rating and the theme of its solution. A defence stays one.
/// Nothing if it has no solution.
std::optional<Puzzle> graded(Puzzle puzzle, const GameKind& kind);

} // namespace quadrille::train
