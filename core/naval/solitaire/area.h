#pragma once

#include "core/base/grid.h"

#include <bit>
#include <cstdint>

namespace quadrille::naval::solitaire {

inline constexpr int largestSide = 15;

/// A set of cells, as a bitboard. A spare column keeps a shifted row out of the next one.
class Area {
public:
    Area() = default;
    explicit Area(Cell cell) {
        const int bit = cell.row * stride + cell.column;
        words_.at(bit / 64) = std::uint64_t{1} << (bit % 64);
    }
    explicit Area(const std::vector<Cell>& cells) {
        for (const Cell cell : cells)
            *this |= Area(cell);
    }

    bool isEmpty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    bool meets(const Area& other) const { return !(*this & other).isEmpty(); }
    bool liesIn(const Area& other) const { return (*this - other).isEmpty(); }
    /// The cell may be off the board.
    bool contains(Cell cell) const {
        return Size{largestSide, largestSide}.contains(cell) && meets(Area(cell));
    }
    int count() const {
        int total = 0;
        for (const std::uint64_t word : words_)
            total += word == 0 ? 0 : std::popcount(word);
        return total;
    }
    /// Row by row.
    std::vector<Cell> cells() const {
        std::vector<Cell> found;
        for (int base = 0; std::uint64_t word : words_) {
            for (; word != 0; word &= word - 1) {
                const int bit = base + std::countr_zero(word);
                found.push_back({bit / stride, bit % stride});
            }
            base += 64;
        }
        return found;
    }

    /// Each cell moved by one of the eight `directions`. Some may leave the board.
    Area shifted(Cell step) const {
        const int bits = step.row * stride + step.column;
        Area moved;
        for (std::size_t i = 0; i < wordCount; ++i)
            moved.words_[i] =
                bits > 0
                    ? words_[i] << bits | (i > 0 ? words_[i - 1] >> (64 - bits) : 0)
                    : words_[i] >> -bits | (i + 1 < wordCount ? words_[i + 1] << (64 + bits) : 0);
        return moved;
    }
    /// The cells on both sides of each, along an axis.
    Area flanks(Cell axis) const { return shifted(axis) | shifted(-axis); }
    Area corners() const { return flanks(down + across) | flanks(down - across); }
    Area neighbours() const { return (flanks(across) | flanks(down) | corners()) - *this; }

    friend Area operator&(Area a, const Area& b) {
        for (std::size_t i = 0; i < wordCount; ++i)
            a.words_[i] &= b.words_[i];
        return a;
    }
    friend Area operator|(Area a, const Area& b) {
        for (std::size_t i = 0; i < wordCount; ++i)
            a.words_[i] |= b.words_[i];
        return a;
    }
    friend Area operator-(Area a, const Area& b) {
        for (std::size_t i = 0; i < wordCount; ++i)
            a.words_[i] &= ~b.words_[i];
        return a;
    }
    Area& operator|=(const Area& other) { return *this = *this | other; }
    Area& operator&=(const Area& other) { return *this = *this & other; }
    friend bool operator==(const Area&, const Area&) = default;

private:
    static constexpr int stride = largestSide + 1;
    static constexpr std::size_t wordCount = 4;

    std::array<std::uint64_t, wordCount> words_{};
};

} // namespace quadrille::naval::solitaire
