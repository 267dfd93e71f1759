#pragma once

#include "core/base/point_notation.h"
#include "core/game/colour.h"

// Ultimate tic-tac-toe: nine grids of 3 × 3 make one large grid. The square that you take sends
// your opponent to the grid in the same place, or to any other if that one is closed. Three in a
// row win a grid, and three grids in a row the game. When every grid is closed without that,
// whoever won more of them wins.

namespace quadrille::ultimate {

inline constexpr Size wholeBoard{9, 9};
/// Of the squares in a grid, and of the grids on the board.
inline constexpr Size threeByThree{3, 3};

constexpr Cell gridOf(Cell square) {
    return {square.row / 3, square.column / 3};
}
/// The grid in the same place as the square is in its own.
constexpr Cell destinationOf(Cell square) {
    return {square.row % 3, square.column % 3};
}

/// There is nothing to choose.
struct Rules {
    friend bool operator==(Rules, Rules) = default;
};

struct State {
    Rules rules = {};
    Grid<std::optional<Colour>> marks{wholeBoard};
    /// A full grid that nobody has won is a draw.
    Grid<ColourOutcome> grids{threeByThree};
    std::vector<Cell> moves = {};
    ColourOutcome outcome = ColourOutcome::Undecided;

    Colour toMove() const { return moves.size() % 2 == 0 ? Colour::First : Colour::Second; }
    int gridsWonBy(Colour colour) const { return grids.count(winFor(colour)); }
    bool isOpen(Cell grid) const { return grids[grid] == ColourOutcome::Undecided; }

    friend bool operator==(const State&, const State&) = default;
};

inline std::string formatMove(Cell square) {
    return formatPoint(wholeBoard, square, Lettering::WithI);
}
inline Result<Cell> parseMove(std::string_view text) {
    return parsePoint(wholeBoard, text, Lettering::WithI);
}
/// Such as "the top left grid".
Text nameOfGrid(Cell grid);

/// The grid that the coming move must be in. Nothing if it may be in any that is open.
std::optional<Cell> forcedGrid(const State& state);
std::vector<Cell> legalMoves(const State& state);
Result<State> play(const State& state, Cell square);

/// Whether a mark of that colour on this empty square would make three in a row in its grid.
bool winsItsGrid(const State& state, Cell square, Colour colour);
/// The three grids in a row that have won the game, if it was won that way.
std::optional<Line> winningLine(const State& state);

} // namespace quadrille::ultimate
