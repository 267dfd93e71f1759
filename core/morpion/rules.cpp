#include "core/morpion/rules.h"

#include "core/base/point_notation.h"

namespace quadrille::morpion {

std::vector<Cell> legalMoves(const State& state) {
    return state.marks.cellsHolding(std::nullopt);
}

std::vector<Line> linesMadeBy(const State& state, Cell square, Side side) {
    std::vector<Line> lines;
    for (const Cell axis : axes) {
        const Line run = state.marks.runThrough(square, axis, side);
        if (run.length() >= state.rules.lineToWin)
            lines.push_back(run);
    }
    return lines;
}

Result<State> play(const State& state, Cell square) {
    if (state.marks[square])
        return phrase("Morpion", "%1 is already marked.")
            .with(formatPoint(state.rules.board, square));
    State next = state;
    next.marks[square] = state.toMove;
    next.toMove = opponent(state.toMove);
    next.lastMove = square;
    next.winningLines = linesMadeBy(state, square, state.toMove);
    if (!next.winningLines.empty())
        next.outcome = winFor(state.toMove);
    else if (next.marks.count(std::nullopt) == 0)
        next.outcome = Outcome::Draw;
    return next;
}

} // namespace quadrille::morpion
