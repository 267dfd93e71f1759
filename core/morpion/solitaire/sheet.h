#pragma once

#include "core/base/grid.h"

#include <cstdint>
#include <span>

// Morpion solitaire. It starts from the 36 points of a Greek cross. A move adds one point, and
// draws a line through five points in a row, the new one among them.

namespace quadrille::morpion::solitaire {

/// Whether two lines in the same direction may share an end (5T), or no point at all (5D).
enum class Lines : std::uint8_t { Touching, Disjoint };

/// The cross spans 0 to 9 each way.
inline constexpr int crossSide = 10;
inline constexpr int pointsInALine = 5;

/// Points are numbered row by row, so that a step along an axis is one addition.
class Move {
public:
    static constexpr int stride = 64;
    /// The points on each side of the cross, far more than any known game uses.
    static constexpr int border = (stride - crossSide) / 2;
    static constexpr std::array<int, axes.size()> steps{1, stride, stride + 1, stride - 1};
    static constexpr int lineCount = stride * stride * int{axes.size()};

    static constexpr int numberOf(Cell point) {
        return (point.row + border) * stride + point.column + border;
    }
    static constexpr Cell pointOf(int number) {
        return {number / stride - border, number % stride - border};
    }

    Move() = default;
    constexpr Move(int point, int first, int axis)
        : point_(static_cast<std::uint16_t>(point)),
          line_(static_cast<std::uint16_t>(4 * first + axis)) {}

    Cell point() const { return pointOf(point_); }
    Line line() const {
        return {pointOf(first()), pointOf(first() + (pointsInALine - 1) * steps[axis()])};
    }
    /// Below `lineCount`.
    int lineNumber() const { return line_; }

    friend bool operator==(Move, Move) = default;

private:
    friend class Sheet;

    int first() const { return line_ / 4; }
    int axis() const { return line_ % 4; }

    std::uint16_t point_ = 0;
    std::uint16_t line_ = 0;
};

using Moves = std::vector<Move>;

/// A game so far. It keeps its list of possible moves up to date, which makes it fast enough for
/// the search.
class Sheet {
public:
    /// The moves must be legal.
    explicit Sheet(Lines lines, std::span<const Move> moves = {});

    static std::vector<Cell> cross();

    Lines lines() const { return lines_; }
    const Moves& played() const { return played_; }
    const Moves& possible() const { return possible_; }
    /// It takes any point.
    bool isMarked(Cell point) const;
    /// The move must be possible.
    void play(Move move);

private:
    /// How many of a line's points, from its first, another line may not also use so.
    int reach() const { return lines_ == Lines::Touching ? pointsInALine - 1 : pointsInALine; }
    void addMovesThrough(int point, int axis);

    Lines lines_;
    /// For each point: a bit for each axis along which a line uses it, and one if it is marked.
    std::array<std::uint8_t, std::size_t{Move::stride} * Move::stride> points_{};
    Moves played_;
    Moves possible_;
};

} // namespace quadrille::morpion::solitaire
