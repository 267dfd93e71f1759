#pragma once

#include "core/base/cell.h"

#include <array>
#include <bit>
#include <cstdint>

// The engine numbers the points of a board that is surrounded by walls, so that a step along a line
// is an addition and needs no check.

namespace quadrille::lines::engine {

using Point = int;

inline constexpr int longestSide = 20;
inline constexpr int stride = 25;
inline constexpr Point firstPoint = 136;
inline constexpr Point endPoint = firstPoint + longestSide * stride;
inline constexpr int pointCount = endPoint + firstPoint;
inline constexpr Point noPoint = 0;
/// Stands for the winning point of a side that needs no further move.
inline constexpr Point alreadyWon = 1;
/// In the order of `axes`.
inline constexpr std::array<int, 4> axisSteps{1, stride, stride + 1, stride - 1};

constexpr Point pointOf(Cell cell) {
    return firstPoint + cell.row * stride + cell.column;
}

constexpr Cell cellOf(Point point) {
    return {(point - firstPoint) / stride, (point - firstPoint) % stride};
}

/// One bit a column in each row.
using PointSet = std::array<std::uint32_t, longestSide>;

inline void insert(PointSet& set, Point point) {
    set[cellOf(point).row] |= 1U << static_cast<unsigned>(cellOf(point).column);
}

/// Takes the point out, and says whether it was in. It may be noPoint.
inline bool extract(PointSet& set, Point point) {
    if (point == noPoint)
        return false;
    std::uint32_t& row = set[cellOf(point).row];
    const std::uint32_t bit = row & 1U << static_cast<unsigned>(cellOf(point).column);
    row ^= bit;
    return bit != 0;
}

template <class Visit>
void forEachPoint(const PointSet& set, Visit visit) {
    for (int row = 0; row < longestSide; ++row)
        for (std::uint32_t bits = set[row]; bits != 0; bits &= bits - 1)
            visit(pointOf({row, std::countr_zero(bits)}));
}

/// Points with a priority each, kept on the stack.
class MoveList {
public:
    MoveList() {} // NOLINT(modernize-use-equals-default): "= default" could zero all the entries

    void add(Point point, int priority = 0) { entries_[size_++] = priority * pointRange + point; }
    void raise(int index, int priority) { entries_[index] += priority * pointRange; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Point operator[](int index) const {
        return static_cast<Point>(static_cast<unsigned>(entries_[index]) % pointRange);
    }
    int priority(int index) const { return (entries_[index] - (*this)[index]) / pointRange; }

    /// Brings the best of the entries from `index` on to `index`. Most lists are left after a few.
    Point select(int index) {
        int best = entries_[index];
        for (int i = index + 1; i < size_; ++i)
            best = std::max(best, entries_[i]);
        std::swap(entries_[index], *std::find(&entries_[index], entries_.data() + size_, best));
        return (*this)[index];
    }

private:
    static constexpr int pointRange = 1024;

    std::array<int, std::size_t{longestSide} * longestSide> entries_;
    int size_ = 0;
};

} // namespace quadrille::lines::engine
