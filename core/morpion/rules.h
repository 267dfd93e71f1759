#pragma once

#include "core/base/grid.h"
#include "core/base/result.h"
#include "core/base/side.h"

// Morpion: the sides take turns to mark an empty square. The first to have three marks in a row,
// across, down or diagonally, wins. A full board without a line is a draw.

namespace quadrille::morpion {

struct Rules {
    Size board{3, 3};
    int lineToWin = 3;

    friend bool operator==(const Rules&, const Rules&) = default;
};

using Mark = std::optional<Side>;

struct State {
    Rules rules;
    Grid<Mark> marks{rules.board};
    Side toMove = Side::First;
    Outcome outcome = Outcome::Undecided;
    std::optional<Cell> lastMove = {};
    /// One move can complete several lines.
    std::vector<Line> winningLines = {};

    friend bool operator==(const State&, const State&) = default;
};

std::vector<Cell> legalMoves(const State& state);
/// The winning lines that a mark of `side` on `square` would complete.
std::vector<Line> linesMadeBy(const State& state, Cell square, Side side);
Result<State> play(const State& state, Cell square);

} // namespace quadrille::morpion
