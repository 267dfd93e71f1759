#pragma once

#include "core/base/random.h"
#include "core/morpion/ultimate/rules.h"

#include <bit>

namespace quadrille::ultimate::engine {

/// A bit for each of the nine places of a 3 × 3, row by row: the squares of a grid, or the grids.
using Nine = unsigned;
inline constexpr Nine allNine = 0777;

/// Nine times the place of its grid, plus its place in that grid.
using Move = int;
inline constexpr int moveCount = 81;

constexpr Move moveOf(Cell square) {
    const auto placeOf = [](Cell cell) { return 3 * cell.row + cell.column; };
    return 9 * placeOf(gridOf(square)) + placeOf(destinationOf(square));
}
constexpr Cell cellOf(Move move) {
    return {move / 27 * 3 + move % 9 / 3, move / 9 % 3 * 3 + move % 3};
}

template <std::unsigned_integral Bits, class Visit>
void forEachBit(Bits bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

/// By a set of places: those that would make three in a row with it.
inline constexpr auto completions = [] {
    std::array<std::uint16_t, allNine + 1> table{};
    for (Nine places = 0; places <= allNine; ++places)
        for (const Nine line : {0700, 0070, 0007, 0444, 0222, 0111, 0421, 0124})
            if (std::popcount(line & places) >= 2)
                table.at(places) |= (line & places) == line ? line : line & ~places;
    return table;
}();

constexpr bool hasLine(Nine places) {
    return (completions[places] & places) != 0;
}

/// All that matters of one grid, as bits, which are also the network's inputs. Each side has a
/// half. A closed grid has one bit only, so its marks no longer tell positions apart.
struct GridBits {
    // Within a half, after the nine bits of that side's marks.
    static constexpr int threats = 9;
    static constexpr int hasThreat = 18;
    static constexpr int cannotWin = 19;
    static constexpr int won = 20;
    static constexpr int half = 21;
    /// After both halves.
    static constexpr int drawn = 2 * half;
    static constexpr int count = drawn + 1;

    std::uint64_t bits = 0;

    Nine marksOf(int side) const { return (bits >> (half * side)) & allNine; }
    /// The empty squares on which that side would win the grid.
    Nine threatsOf(int side) const { return (bits >> (half * side + threats)) & allNine; }
    Nine marked() const { return marksOf(0) | marksOf(1); }
    /// With that side's half first.
    std::uint64_t seenBy(int side) const {
        constexpr std::uint64_t low = (std::uint64_t{1} << half) - 1;
        return side == 0 ? bits
                         : (bits & low) << half | (bits >> half & low) | (bits >> drawn << drawn);
    }
};

/// A position for the search. It is small, so a move is made on a copy.
class Board {
public:
    Board() = default;
    explicit Board(const State& state) {
        for (const Cell square : state.moves)
            *this = after(moveOf(square));
    }

    /// 0 for the first player.
    int side() const { return side_; }
    const GridBits& grid(int place) const { return grids_[place]; }
    /// The grids that the coming move may be in.
    Nine playable() const { return playable_; }
    std::uint64_t hash() const { return hash_ ^ mixed(playable_ << 1U | side_, 9); }

    bool isOver() const { return playable_ == 0; }
    /// Once it is over: 1, 0 or -1, for the side that would move.
    int result() const {
        if (hasLine(won_[1 - side_]))
            return -1;
        return std::clamp(std::popcount(won_[side_]) - std::popcount(won_[1 - side_]), -1, 1);
    }
    /// A move that makes three grids in a row, or -1.
    Move winningMove() const {
        Move found = -1;
        forEachBit(completions[won_[side_]] & playable_, [&](int place) {
            if (const Nine squares = grids_[place].threatsOf(side_); squares != 0)
                found = 9 * place + std::countr_zero(squares);
        });
        return found;
    }
    /// In the grids that are open. The game cannot last longer.
    int emptySquares() const {
        int count = 0;
        forEachBit(allNine & ~closed_,
                   [&](int place) { count += 9 - std::popcount(grids_[place].marked()); });
        return count;
    }

    template <class Visit>
    void forEachMove(Visit visit) const {
        forEachBit(playable_, [&](int place) {
            forEachBit(allNine & ~grids_[place].marked(),
                       [&](int square) { visit(9 * place + square); });
        });
    }

    std::vector<Move> moves() const {
        std::vector<Move> all;
        forEachMove([&](Move move) { all.push_back(move); });
        return all;
    }

    Board after(Move move) const {
        const int place = move / 9;
        const Nine square = 1U << (move % 9);
        const Nine own = grids_[place].marksOf(side_) | square;
        const Nine other = grids_[place].marksOf(1 - side_);
        Board next = *this;
        std::uint64_t& bits = next.grids_[place].bits;
        if (hasLine(own)) {
            bits = std::uint64_t{1} << (GridBits::half * side_ + GridBits::won);
            next.won_[side_] |= 1U << place;
            next.closed_ |= 1U << place;
        } else if ((own | other) == allNine) {
            bits = std::uint64_t{1} << GridBits::drawn;
            next.closed_ |= 1U << place;
        } else {
            bits = halfFor(own, other) << (GridBits::half * side_) |
                   halfFor(other, own) << (GridBits::half * (1 - side_));
        }
        next.hash_ ^= mixed(grids_[place].bits, place) ^ mixed(bits, place);
        const Nine open = hasLine(next.won_[side_]) ? 0 : allNine & ~next.closed_;
        next.playable_ = (open & square) != 0 ? square : open;
        next.side_ = 1 - side_;
        return next;
    }

private:
    static std::uint64_t halfFor(Nine marks, Nine against) {
        const Nine threats = completions[marks] & ~(marks | against);
        return marks | threats << GridBits::threats |
               (threats != 0 ? 1U : 0U) << GridBits::hasThreat |
               (hasLine(allNine & ~against) ? 0U : 1U) << GridBits::cannotWin;
    }
    static std::uint64_t mixed(std::uint64_t bits, int place) {
        return Random(bits << 4U | static_cast<unsigned>(place)).next();
    }

    std::array<GridBits, 9> grids_{};
    std::array<Nine, 2> won_{};
    Nine closed_ = 0;
    Nine playable_ = allNine;
    int side_ = 0;
    std::uint64_t hash_ = 0;
};

} // namespace quadrille::ultimate::engine
