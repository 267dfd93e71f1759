#pragma once

#include "core/exercises/exercise.h"

namespace quadrille {

/// One line of text, with these four in their order.
struct Puzzle {
    int rating = 0;
    /// The id of one of its book's themes.
    std::string theme;
    /// The moves that the win takes. In a defence, it is the win that the opponent threatens.
    int winsIn = 0;
    /// Words that its game can read. They name it in the player's progress.
    std::string position;

    std::string format() const;
    /// A crowded board is tiring, so a puzzle with fewer moves behind it comes first.
    int movesPlayed() const { return static_cast<int>(std::ranges::count(position, ' ')); }
};

/// Lines that are damaged are left out.
std::vector<Puzzle> parsePuzzles(std::string_view text);

/// The puzzles of one game. Packs and days follow from them alone, the same on every machine.
struct PuzzleBook {
    static constexpr int packCount = 6;
    static constexpr int packSize = 10;
    using Pack = std::vector<const Puzzle*>;

    std::vector<Puzzle> puzzles;
    std::span<const Choice> themes;
    /// Nothing if the position is damaged.
    std::function<std::optional<Exercise>(const Puzzle&)> exerciseOf;

    /// No puzzle is easier than the one before it, or has the same theme.
    std::vector<Pack> packs() const;
    /// One of middling difficulty that is in no pack. They all come before any comes again.
    const Puzzle& ofDay(std::int64_t julianDay) const;
    /// Null if there is none.
    const Puzzle* find(std::string_view position) const;
};

} // namespace quadrille
