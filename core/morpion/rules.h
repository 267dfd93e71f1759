#pragma once

#include "core/lines/rules.h"

// Morpion: a game of lines without captures, on the squares of a grid.

namespace quadrille::morpion {

// It is written in their terms.
using namespace lines;

inline Rules rulesFor(int size, int rowToWin) {
    return {
        .board = {size, size}, .opening = Opening::Free, .longestCapture = 0, .rowToWin = rowToWin};
}

inline Rules fiveInARow(Size board, Overlines overlines, Opening opening = Opening::Free) {
    return {.board = board, .opening = opening, .longestCapture = 0, .overlines = overlines};
}

/// A small grid is solved outright. A large one takes the engine.
inline bool isSmall(const Rules& rules) {
    return rules.board.area() <= 16;
}

} // namespace quadrille::morpion
