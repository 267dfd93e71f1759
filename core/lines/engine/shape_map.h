#pragma once

#include "core/lines/engine/board_lines.h"

#include <cstring>
#include <utility>

namespace quadrille::lines::engine {

/// The shapes that a stone would make on each empty point, kept up to date as stones come and go.
class ShapeMap {
    /// Points are scanned a word at a time.
    using Word = std::uint64_t;
    /// Sixteen bits an axis: the table's entry for each of a point's lines.
    using Entries = std::uint64_t;

    /// What is cheap to save, and slow to work out again.
    struct Summary {
        /// A bit for each word that holds a shape other than a lone Three.
        std::uint64_t words;
        PerColour<Shapes> anywhere;
    };

public:
    /// What one stone changed, so that it can be put back.
    class Changes {
    public:
        Changes() {} // NOLINT(modernize-use-equals-default): "= default" could zero the arrays

    private:
        friend ShapeMap;

        /// A bit for each point in line with the stone whose entry for that line changed.
        std::uint64_t changed_;
        /// By those bits.
        std::array<std::uint16_t, 64> flipped_;
        std::array<PerColour<Shapes>, 64> shapesBefore_;
        Point point_;
        Entries ownEntries_;
        PerColour<Shapes> ownShapes_;
        Summary summaryBefore_;
    };

    explicit ShapeMap(const Rules& rules) : table_(shapeTable(rules)), reach_(reachFor(rules)) {}

    ShapeTable table() const { return table_; }
    /// Nothing on a point that is not empty.
    Shapes at(Point point, Colour colour) const { return shapes_[colour][point]; }
    /// Only for an empty point.
    Shapes along(Point point, unsigned axis, Colour colour) const {
        return static_cast<Shapes>(entries_[point] >>
                                   (16 * axis + 8 * static_cast<unsigned>(colour)));
    }
    /// It does not tell of Threes, of which there are too many to keep track.
    Shapes anywhere(Colour colour) const { return summary_.anywhere[colour]; }
    template <class Visit>
    void forEachPointMaking(unsigned shapes, Colour colour, Visit visit) const;

    /// After a stone has come to that point of `lines`, or left it.
    void update(const BoardLines& lines, Point point, Changes& changes);
    /// Takes back the last update, which must have been for a stone that came.
    void restore(const Changes& changes);

private:
    static constexpr int wordCount = (endPoint - firstPoint + sizeof(Word) - 1) / sizeof(Word);
    static_assert(wordCount < 64);

    static constexpr Word inEveryByte(unsigned shapes) { return shapes * Word{0x0101010101010101}; }
    static constexpr Point startOf(int word) { return firstPoint + word * int{sizeof(Word)}; }

    Word wordAt(int word, Colour colour) const {
        Word shapes = 0;
        std::memcpy(&shapes, &shapes_[colour][startOf(word)], sizeof shapes);
        return shapes;
    }
    template <int Reach>
    void findChangedEntries(const BoardLines& lines, Point point, Changes& changes) const;
    PerColour<Shapes> exchangeShapes(Point point, PerColour<Shapes> shapes) {
        return {std::exchange(shapes_.first[point], shapes.first),
                std::exchange(shapes_.second[point], shapes.second)};
    }
    void summarise(std::uint64_t words);

    ShapeTable table_;
    int reach_;
    /// They go stale under a stone.
    std::array<Entries, pointCount> entries_{};
    PerColour<std::array<Shapes, pointCount>> shapes_{};
    Summary summary_{};
};

template <class Visit>
void ShapeMap::forEachPointMaking(unsigned shapes, Colour colour, Visit visit) const {
    std::uint64_t words = (anywhere(colour) & shapes) != 0 ? summary_.words : 0;
    if ((shapes & Three) != 0)
        words = (std::uint64_t{1} << unsigned{wordCount}) - 1;
    for (; words != 0; words &= words - 1) {
        const int word = std::countr_zero(words);
        for (Word found = wordAt(word, colour) & inEveryByte(shapes); found != 0;) {
            const int byte = std::countr_zero(found) / 8;
            found &= ~(Word{0xff} << (8U * byte));
            visit(startOf(word) + (std::endian::native == std::endian::little ? byte : 7 - byte));
        }
    }
}

} // namespace quadrille::lines::engine
