#pragma once

#include "core/base/cell.h"

#include <cstddef>
#include <vector>

namespace quadrille {

struct Size {
    int rows = 0;
    int columns = 0;

    constexpr int area() const { return rows * columns; }
    constexpr Cell centre() const { return {rows / 2, columns / 2}; }
    constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }

    /// The cells that pass a test, row by row.
    template <class Test>
    std::vector<Cell> cellsWhere(Test passes) const {
        std::vector<Cell> found;
        found.reserve(static_cast<std::size_t>(area()));
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                if (passes(Cell{row, column}))
                    found.push_back({row, column});
        return found;
    }
    std::vector<Cell> cells() const {
        return cellsWhere([](Cell) { return true; });
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// 0 on the edge.
inline int distanceToEdge(Size size, Cell cell) {
    return std::min(
        {cell.row, cell.column, size.rows - 1 - cell.row, size.columns - 1 - cell.column});
}

/// A straight row of cells, both ends included.
struct Line {
    Cell first;
    Cell last;

    int length() const { return distance(first, last) + 1; }
    bool covers(Cell cell) const {
        const int steps = distance(first, last);
        return distance(first, cell) + distance(cell, last) == steps &&
               steps * (cell - first) == distance(first, cell) * (last - first);
    }
    friend constexpr bool operator==(Line, Line) = default;
};

/// The longest line through `cell` along `axis` whose other cells all pass a test.
template <class Test>
Line lineThrough(Cell cell, Cell axis, Test passes) {
    Line line{cell, cell};
    while (passes(line.first - axis))
        line.first = line.first - axis;
    while (passes(line.last + axis))
        line.last = line.last + axis;
    return line;
}

/// A value for each cell of a board.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& initial = {})
        : size_(size), values_(static_cast<std::size_t>(size.area()), initial) {}

    Size size() const { return size_; }
    T& operator[](Cell cell) { return values_[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return values_[indexOf(cell)]; }

    /// False off the board, so that a scan along a line needs no check of its own.
    bool holds(Cell cell, const T& value) const {
        return size_.contains(cell) && (*this)[cell] == value;
    }
    std::vector<Cell> cellsHolding(const T& value) const {
        return size_.cellsWhere([&](Cell cell) { return (*this)[cell] == value; });
    }
    bool contains(const T& value) const {
        return std::ranges::find(values_, value) != values_.end();
    }
    int count(const T& value) const { return static_cast<int>(std::ranges::count(values_, value)); }

    /// The unbroken line of `value` that would pass through `cell` if it held `value` too.
    Line runThrough(Cell cell, Cell axis, const T& value) const {
        return lineThrough(cell, axis, [&](Cell other) { return holds(other, value); });
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t indexOf(Cell cell) const {
        const int index = cell.row * size_.columns + cell.column;
        return static_cast<std::size_t>(index);
    }

    Size size_;
    std::vector<T> values_;
};

} // namespace quadrille
