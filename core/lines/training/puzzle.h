#pragma once

#include "core/lines/training/exercise.h"

namespace quadrille::lines {

/// What a puzzle's solution turns on.
enum class Theme : std::uint8_t {
    WinInOne,
    DoubleThreat,
    Fours,
    Threes,
    Captures,
    QuietMove,
    Defence
};

/// In the order of Theme.
std::span<const Choice> themes();

/// One line of text: a rating, a theme's id, the length of the win, and the position.
struct Puzzle {
    int rating = 0;
    Theme theme = Theme::WinInOne;
    /// In a defence, that of the win which the opponent threatens.
    int winsIn = 0;
    /// As `formatPosition` gives it.
    std::string position;

    std::string format() const;
    /// Nothing if the position is not one of that game's.
    std::optional<Exercise> exercise(const GameKind& kind) const;
};

/// Lines that are damaged are left out.
std::vector<Puzzle> parsePuzzles(std::string_view text);

} // namespace quadrille::lines
