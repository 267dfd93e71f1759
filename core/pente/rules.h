#pragma once

#include "core/base/grid.h"
#include "core/base/result.h"
#include "core/base/side.h"

// Pente: the sides take turns to put a stone on an empty point, White first, on the centre. White's
// second stone must be at least three points from the centre. A new stone captures every pair of
// enemy stones that it brackets with a friendly one; moving into a bracket is safe. Five or more in
// a row wins, and so do five captured pairs. A full board without a winner is a draw.

namespace quadrille::pente {

inline constexpr int lineToWin = 5;
/// How far from the centre a restricted third move must be.
inline constexpr int thirdMoveDistance = 3;

struct Rules {
    Size board{19, 19};
    bool restrictsThirdMove = true;
    /// Runs from two stones up to this many can be captured: 2 or 3, or 0 for none.
    int longestCapture = 2;
    int capturedStonesToWin = 10;

    friend bool operator==(const Rules&, const Rules&) = default;
};

using Stone = std::optional<Side>;

struct State {
    Rules rules;
    Grid<Stone> stones{rules.board};
    Side toMove = Side::First;
    Outcome outcome = Outcome::Undecided;
    /// How many stones each side has taken.
    PerSide<int> captured = {};
    std::vector<Cell> moves = {};
    /// Where the last move took stones.
    std::vector<Cell> justCaptured = {};
    std::vector<Line> winningLines = {};

    friend bool operator==(const State&, const State&) = default;
};

/// Whether the square round the centre is closed for the coming move.
bool isCentreClosed(const State& state);
bool isLegal(const State& state, Cell point);
std::vector<Cell> legalMoves(const State& state);
/// The legal moves within `reach` of a stone; if there are none, the legal moves nearest to one.
std::vector<Cell> movesNearStones(const State& state, int reach);

/// The stones that one of `side` on `point` would take.
std::vector<Cell> capturesBy(const State& state, Cell point, Side side);
/// The longest row that a stone of `side` on `point` would be part of.
int longestRow(const State& state, Cell point, Side side);
bool winsAtOnce(const State& state, Cell point, Side side);

Result<State> play(const State& state, Cell point);

} // namespace quadrille::pente
