#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>

namespace quadrille {

/// A square or an intersection, counted from 0 at the top left. Also a step between two of them.
struct Cell {
    int row = 0;
    int column = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
    friend constexpr Cell operator-(Cell step) { return {-step.row, -step.column}; }
    friend constexpr Cell operator*(int n, Cell step) { return {n * step.row, n * step.column}; }
};

inline constexpr Cell across{0, 1};
inline constexpr Cell down{1, 0};
/// One step along each of the four lines through a cell.
inline constexpr std::array<Cell, 4> axes{across, down, down + across, down - across};
inline constexpr std::array<Cell, 8> directions{axes[0],  axes[1],  axes[2],  axes[3],
                                                -axes[0], -axes[1], -axes[2], -axes[3]};

/// The number of king's moves between two cells.
inline int distance(Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
}

} // namespace quadrille
