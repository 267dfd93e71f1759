#pragma once

#include "core/base/grid.h"

#include <cstdint>

namespace quadrille {

/// One of the eight ways to turn or mirror a square board. 0 leaves it as it is.
struct Symmetry {
    static constexpr unsigned count = 8;

    unsigned index = 0;

    constexpr Cell apply(Size board, Cell cell) const { return mirrored(board, transposed(cell)); }
    constexpr Cell revert(Size board, Cell cell) const { return transposed(mirrored(board, cell)); }
    constexpr Symmetry inverse() const {
        // A quarter turn is undone by the other one, and every other symmetry by itself.
        return {index == 5 || index == 6 ? index ^ 3U : index};
    }

private:
    constexpr Cell transposed(Cell cell) const {
        return (index & 4U) != 0 ? Cell{cell.column, cell.row} : cell;
    }
    constexpr Cell mirrored(Size board, Cell cell) const {
        return {(index & 1U) != 0 ? board.rows - 1 - cell.row : cell.row,
                (index & 2U) != 0 ? board.columns - 1 - cell.column : cell.column};
    }
};

} // namespace quadrille
