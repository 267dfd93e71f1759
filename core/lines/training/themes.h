#pragma once

#include "core/exercises/puzzle.h"
#include "core/lines/rules.h"

// The puzzles of Pente and five in a row. A theme says what the solution turns on, and a position
// is as `formatPosition` gives it.

namespace quadrille::lines {

inline constexpr const char* defenceTheme = "defence";

/// That of the quickest win for the side to move. Nothing unless it can be followed to the end.
std::optional<std::string> themeOfWin(State state);
/// Nothing if the position is not one of that game's.
std::optional<Exercise> exerciseOf(const GameKind& kind, const Puzzle& puzzle);
PuzzleBook puzzleBookOf(const GameKind& kind, std::string_view text);

} // namespace quadrille::lines
