#pragma once

#include "core/naval/fleet.h"
#include "core/naval/solitaire/area.h"

// Battleship solitaire, or Bimaru: find a known fleet from the number of ship cells in each row and
// column, and a few given cells. Ships lie across or down, and never touch.

namespace quadrille::naval::solitaire {

inline constexpr int longestLength = 8;

/// What a given cell shows. The last four are the ends of a ship.
enum class Piece : std::uint8_t { Water, Single, Middle, Top, Bottom, Left, Right };

/// From an end towards the rest of its ship. Nothing for the other pieces.
std::optional<Cell> bodyOf(Piece piece);
Piece pieceAt(Cell cell, const Fleet& fleet);

struct Given {
    Cell cell;
    Piece piece;

    friend bool operator==(const Given&, const Given&) = default;
};

struct Puzzle {
    /// The ships' lengths, longest first.
    std::vector<int> fleet;
    std::vector<int> rowTotals;
    std::vector<int> columnTotals;
    std::vector<Given> givens = {};

    Size size() const {
        return {static_cast<int>(rowTotals.size()), static_cast<int>(columnTotals.size())};
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Four words: the fleet, the rows' totals, the columns' totals, and the given cells or "-".
std::string formatPuzzle(const Puzzle& puzzle);
Result<Puzzle> parsePuzzle(std::string_view text);

/// What is marked so far. The other cells are open.
struct Sheet {
    Area ships;
    Area water;

    Area marked() const { return ships | water; }

    friend bool operator==(const Sheet&, const Sheet&) = default;
};

/// The given cells alone.
Sheet blankSheet(const Puzzle& puzzle);
/// The straight runs of those cells that touch no other, longest first.
Fleet shipsIn(const Area& cells);

} // namespace quadrille::naval::solitaire
