#include "core/lines/renju.h"

namespace quadrille::lines {
namespace {

constexpr Colour black = Colour::First;

/// Judges points by trying black stones on its own copy of the board.
class Referee {
public:
    explicit Referee(Grid<Stone> stones) : stones_(std::move(stones)) {}

    std::optional<Foul> foulAt(Cell point) {
        if (makesFive(point))
            return std::nullopt;
        if (std::ranges::any_of(axes, [&](Cell axis) { return rowAt(point, axis) > lineToWin; }))
            return Foul::Overline;
        stones_[point] = black;
        int fours = 0;
        int threes = 0;
        for (const Cell axis : axes) {
            fours += isStraightFour(point, axis) ? 1 : fivePoints(point, axis);
            threes += isRealThree(point, axis) ? 1 : 0;
        }
        stones_[point].reset();
        if (fours > 1)
            return Foul::DoubleFour;
        return threes > 1 ? std::optional(Foul::DoubleThree) : std::nullopt;
    }

private:
    int rowAt(Cell point, Cell axis) const {
        return stones_.runThrough(point, axis, black).length();
    }

    bool makesFive(Cell point) const {
        return std::ranges::any_of(axes,
                                   [&](Cell axis) { return rowAt(point, axis) == lineToWin; });
    }

    /// How many of the empty points at the ends of the row through a stone pass a test. No others
    /// can lengthen the row.
    template <class Test>
    int countFreeEnds(Cell stone, Cell axis, Test passes) const {
        const Line row = stones_.runThrough(stone, axis, black);
        return static_cast<int>(
            std::ranges::count_if(std::array{row.first - axis, row.last + axis}, [&](Cell end) {
                return stones_.holds(end, std::nullopt) && passes(end);
            }));
    }

    /// How many points would make exactly five with that stone.
    int fivePoints(Cell stone, Cell axis) const {
        return countFreeEnds(stone, axis, [&](Cell end) { return rowAt(end, axis) == lineToWin; });
    }

    bool isStraightFour(Cell stone, Cell axis) const {
        return rowAt(stone, axis) == lineToWin - 1 && fivePoints(stone, axis) == 2;
    }

    bool isRealThree(Cell stone, Cell axis) {
        return 0 < countFreeEnds(stone, axis, [&](Cell end) {
                   stones_[end] = black;
                   const bool opens = isStraightFour(stone, axis);
                   stones_[end].reset();
                   return opens && !makesFive(end) && !foulAt(end);
               });
    }

    Grid<Stone> stones_;
};

} // namespace

std::optional<Foul> foulAt(const Grid<Stone>& stones, Cell point) {
    // The fewest black stones that a foul needs, in line with the point and within its reach.
    constexpr int fewest = 4;
    int inReach = 0;
    for (const Cell step : directions)
        for (int steps = 1; steps < lineToWin; ++steps)
            inReach += stones.holds(point + steps * step, black) ? 1 : 0;
    return inReach < fewest ? std::nullopt : Referee(stones).foulAt(point);
}

std::optional<Foul> foulAt(const State& state, Cell point) {
    return state.rules.hasFoulsFor(state.toMove) ? foulAt(state.stones, point) : std::nullopt;
}

Text nameOf(Foul foul) {
    const std::array names{phrase("Renju", "more than five in a row"),
                           phrase("Renju", "a double four"), phrase("Renju", "a double three")};
    return names.at(static_cast<std::size_t>(foul));
}

std::vector<Cell> forbiddenPoints(const State& state) {
    if (!state.rules.hasFoulsFor(state.toMove) || state.outcome != ColourOutcome::Undecided)
        return {};
    Referee referee(state.stones);
    return state.rules.board.cellsWhere(
        [&](Cell point) { return !state.stones[point] && referee.foulAt(point); });
}

} // namespace quadrille::lines
