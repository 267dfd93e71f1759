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

} // namespace quadrille::lines
