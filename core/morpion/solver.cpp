#include "core/morpion/solver.h"

#include <bit>

namespace quadrille::morpion {
namespace {

/// One bit a square.
using Squares = std::uint32_t;

/// A win is worth one more than the squares that it leaves empty.
class Solver {
public:
    Solver(const Rules& rules, std::stop_token stop)
        : board_(rules.board), stop_(std::move(stop)),
          known_(std::size_t{1} << static_cast<unsigned>(board_.area())) {
        for (const Cell first : board_.cells()) {
            for (const Cell axis : axes) {
                if (!board_.contains(first + (rules.rowToWin - 1) * axis))
                    continue;
                Squares& line = lines_.emplace_back();
                for (int step = 0; step < rules.rowToWin; ++step)
                    line |= bitOf(first + step * axis);
            }
        }
    }

    Squares bitOf(Cell square) const {
        return 1U << static_cast<unsigned>(square.row * board_.columns + square.column);
    }

    int valueOf(Squares own, Squares other, Squares move) {
        const int empty = board_.area() - std::popcount(own | other);
        return (winningSquares(own, other) & move) != 0
                   ? empty
                   : -negamax(other, own | move, -empty, empty);
    }

private:
    struct Bounds {
        Squares position = ~0U;
        std::int8_t least = -100;
        std::int8_t most = 100;
    };

    Squares winningSquares(Squares marks, Squares blocks) const {
        Squares squares = 0;
        for (const Squares line : lines_)
            if ((line & blocks) == 0 && std::has_single_bit(line & ~marks))
                squares |= line & ~marks;
        return squares;
    }

    bool hasRoomToWin(Squares opponents) const {
        return std::ranges::any_of(lines_, [&](Squares line) { return (line & opponents) == 0; });
    }

    /// For the side to move: exact between `alpha` and `beta`, and a bound beyond them.
    int negamax(Squares own, Squares other, int alpha, int beta) {
        const int empty = board_.area() - std::popcount(own | other);
        if (empty == 0 || stop_.stop_requested())
            return 0;
        if (winningSquares(own, other) != 0)
            return empty;
        const Squares position = own | other << 16U;
        Bounds& slot = known_[(position * 0x9e3779b1U >> 16U) % known_.size()];
        Bounds bounds = slot.position == position ? slot : Bounds{position};
        const int least = hasRoomToWin(own) ? bounds.least : std::max<int>(bounds.least, 0);
        const int most = hasRoomToWin(other) ? bounds.most : std::min<int>(bounds.most, 0);
        if (least >= beta || most <= alpha)
            return least >= beta ? least : most;
        alpha = std::max(alpha, least);
        beta = std::min(beta, most);
        if (alpha == beta)
            return alpha;

        const Squares threats = winningSquares(other, own);
        Squares moves = threats != 0 ? threats : (bitOf({board_.rows, 0}) - 1) & ~(own | other);
        int best = -empty;
        for (; moves != 0 && best < beta; moves &= moves - 1)
            best = std::max(
                best, -negamax(other, own | (moves & ~(moves - 1)), -beta, -std::max(alpha, best)));
        if (best > alpha)
            bounds.least = static_cast<std::int8_t>(best);
        if (best < beta)
            bounds.most = static_cast<std::int8_t>(best);
        slot = bounds;
        return best;
    }

    Size board_;
    std::stop_token stop_;
    std::vector<Squares> lines_;
    std::vector<Bounds> known_;
};

} // namespace

std::vector<SolvedMove> solveMoves(const State& state, const std::stop_token& stop) {
    Solver solver(state.rules, stop);
    PerColour<Squares> marks;
    for (const Colour colour : bothColours)
        for (const Cell square : state.stones.cellsHolding(colour))
            marks[colour] |= solver.bitOf(square);
    const std::vector<Cell> squares = legalMoves(state);
    std::vector<SolvedMove> solved;
    for (const Cell square : squares) {
        const int value = solver.valueOf(marks[state.toMove], marks[opponent(state.toMove)],
                                         solver.bitOf(square));
        const int plies = static_cast<int>(squares.size()) + 1 - std::abs(value);
        solved.push_back({square, value, value == 0 ? 0 : (plies + 1) / 2});
    }
    return solved;
}

} // namespace quadrille::morpion
