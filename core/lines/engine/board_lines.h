#pragma once

#include "core/lines/engine/line_shapes.h"
#include "core/lines/engine/points.h"

namespace quadrille::lines::engine {

/// Every row, column and diagonal of a board as one word, with a Content for each point and walls
/// at both ends.
class BoardLines {
public:
    explicit BoardLines(Size board) {
        words_.fill(~std::uint64_t{0});
        for (const Cell cell : board.cells())
            toggle(pointOf(cell), Wall);
    }

    /// Puts that content on an empty point, or takes it off.
    void toggle(Point point, Content content) {
        for (const Place place : places[point])
            words_[place.line] ^= std::uint64_t{content} << place.shift;
    }

    /// The line through a point, with the point `back` steps before it in the lowest bits. It can
    /// be trusted up to six points past the edges.
    std::uint64_t from(Point point, unsigned axis, int back) const {
        const Place place = places[point][axis];
        return std::rotr(words_[place.line], place.shift - 2 * back);
    }

private:
    struct Place {
        std::uint8_t line;
        std::uint8_t shift;
    };

    static constexpr auto places = [] {
        std::array<std::array<Place, 4>, pointCount> all{};
        const auto place = [](int line, int steps) {
            return Place{static_cast<std::uint8_t>(line), static_cast<std::uint8_t>(2 * steps)};
        };
        for (int row = 0; row < longestSide; ++row)
            for (int column = 0; column < longestSide; ++column)
                all[pointOf({row, column})] = {place(row, column), place(longestSide + column, row),
                                               place(3 * longestSide + row - column, row),
                                               place(4 * longestSide + row + column, row)};
        return all;
    }();

    std::array<std::uint64_t, std::size_t{6} * longestSide> words_{};
};

} // namespace quadrille::lines::engine
