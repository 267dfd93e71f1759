#include "core/lines/symmetries.h"

namespace quadrille::lines {

State turned(State state, Symmetry symmetry) {
    const Size board = state.rules.board;
    const auto turn = [&](Cell point) { return symmetry.apply(board, point); };
    const Grid<Stone> stones = state.stones;
    for (const Cell point : board.cells())
        state.stones[turn(point)] = stones[point];
    for (auto* points : {&state.moves, &state.justCaptured, &state.justPoofed, &state.offers})
        std::ranges::transform(*points, points->begin(), turn);
    for (Line& line : state.winningLines) {
        line.first = turn(line.first);
        line.last = turn(line.last);
    }
    return state;
}

Symmetry standardOrientation(const State& start, const State& end) {
    std::pair<std::vector<Cell>, unsigned> lowest;
    for (unsigned index = 0; index < Symmetry::count; ++index) {
        const State first = turned(start, {index});
        const State last = turned(end, {index});
        std::vector<Cell> points = first.stones.cellsHolding(Colour::First);
        for (const auto& more :
             {first.stones.cellsHolding(Colour::Second), last.moves, last.offers})
            points.insert(points.end(), more.begin(), more.end());
        if (index == 0 || points < lowest.first)
            lowest = {points, index};
    }
    return {lowest.second};
}

} // namespace quadrille::lines
