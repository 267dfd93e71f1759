#include "core/pente/rules.h"

#include "core/base/point_notation.h"

namespace quadrille::pente {
namespace {

Text whyIllegal(const State& state, Cell point) {
    const Size board = state.rules.board;
    if (state.stones[point])
        return phrase("Pente", "There is already a stone on %1.").with(formatPoint(board, point));
    if (state.moves.empty())
        return phrase("Pente", "The first stone goes on the centre, %1.")
            .with(formatPoint(board, board.centre()));
    return phrase("Pente", "White's second stone must be at least three points from the centre.");
}

bool hasStoneWithin(const State& state, Cell point, int reach) {
    for (int row = -reach; row <= reach; ++row)
        for (int column = -reach; column <= reach; ++column)
            if (const Cell nearby = point + Cell{row, column};
                state.rules.board.contains(nearby) && state.stones[nearby])
                return true;
    return false;
}

} // namespace

bool isCentreClosed(const State& state) {
    return state.rules.restrictsThirdMove && state.moves.size() == 2;
}

bool isLegal(const State& state, Cell point) {
    const int fromCentre = distance(point, state.rules.board.centre());
    if (state.moves.empty())
        return fromCentre == 0;
    return state.stones.holds(point, std::nullopt) &&
           (!isCentreClosed(state) || fromCentre >= thirdMoveDistance);
}

std::vector<Cell> legalMoves(const State& state) {
    return state.rules.board.cellsWhere([&](Cell point) { return isLegal(state, point); });
}

std::vector<Cell> movesNearStones(const State& state, int reach) {
    for (; !state.moves.empty() && reach < state.rules.board.rows; ++reach) {
        auto nearby = state.rules.board.cellsWhere([&](Cell point) {
            return isLegal(state, point) && hasStoneWithin(state, point, reach);
        });
        if (!nearby.empty())
            return nearby;
    }
    return legalMoves(state);
}

std::vector<Cell> capturesBy(const State& state, Cell point, Side side) {
    std::vector<Cell> taken;
    for (const Cell step : directions) {
        Cell beyond = point + step;
        while (state.stones.holds(beyond, opponent(side)))
            beyond = beyond + step;
        const int run = distance(point, beyond) - 1;
        if (run >= 2 && run <= state.rules.longestCapture && state.stones.holds(beyond, side))
            for (int steps = 1; steps <= run; ++steps)
                taken.push_back(point + steps * step);
    }
    return taken;
}

int longestRow(const State& state, Cell point, Side side) {
    int longest = 0;
    for (const Cell axis : axes)
        longest = std::max(longest, state.stones.runThrough(point, axis, side).length());
    return longest;
}

bool winsAtOnce(const State& state, Cell point, Side side) {
    return longestRow(state, point, side) >= lineToWin ||
           state.captured[side] + std::ssize(capturesBy(state, point, side)) >=
               state.rules.capturedStonesToWin;
}

Result<State> play(const State& state, Cell point) {
    if (!isLegal(state, point))
        return whyIllegal(state, point);
    const Side mover = state.toMove;
    State next = state;
    next.stones[point] = mover;
    next.moves.push_back(point);
    next.toMove = opponent(mover);

    next.justCaptured = capturesBy(state, point, mover);
    for (const Cell taken : next.justCaptured)
        next.stones[taken].reset();
    next.captured[mover] += static_cast<int>(next.justCaptured.size());

    for (const Cell axis : axes)
        if (const Line run = next.stones.runThrough(point, axis, mover); run.length() >= lineToWin)
            next.winningLines.push_back(run);

    if (!next.winningLines.empty() || next.captured[mover] >= state.rules.capturedStonesToWin)
        next.outcome = winFor(mover);
    else if (next.stones.count(std::nullopt) == 0)
        next.outcome = Outcome::Draw;
    return next;
}

} // namespace quadrille::pente
