#include "core/lines/rules.h"

#include "core/lines/move_effects.h"

#include <utility>

namespace quadrille::lines {
namespace {

Text whyIllegal(const State& state, Cell point) {
    const Size board = state.rules.board;
    if (state.stones[point])
        return phrase("Pente", "There is already a stone on %1.")
            .with(formatMove(state.rules, point));
    if (state.moves.empty())
        return phrase("Pente", "The first stone goes on the centre, %1.")
            .with(formatMove(state.rules, board.centre()));
    if (state.rules.opening == Opening::Taraguchi)
        return outsideTheSquare(state.moves.size(), static_cast<int>(state.moves.size()));
    if (distance(point, board.centre()) >= thirdMoveDistance)
        return phrase("Pente", "On the centre's row and column, White's second stone must be at "
                               "least five points from it.");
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

std::optional<Colour> winnerAfter(const State& state, Cell point, Colour colour) {
    Grid<Stone> stones = state.stones;
    PerColour<int> captured = state.captured;
    return resolve(stones, captured, state.rules, point, colour);
}

bool restrictsThirdMove(const Rules& rules) {
    return rules.opening == Opening::Tournament || rules.opening == Opening::GPente;
}

} // namespace

bool isOpen(const Rules& rules, std::size_t movesPlayed, Cell point) {
    const Cell centre = rules.board.centre();
    // Whether the fifth stone is restricted too depends on a choice, which a list of stones lacks.
    if (rules.opening == Opening::Taraguchi)
        return movesPlayed >= restrictedMoves ||
               std::cmp_less_equal(distance(point, centre), movesPlayed);
    if (movesPlayed == 0)
        return point == centre || (rules.opening != Opening::Centre && !restrictsThirdMove(rules));
    if (movesPlayed != 2 || !restrictsThirdMove(rules))
        return true;
    const bool isOnCross = point.row == centre.row || point.column == centre.column;
    return distance(point, centre) >=
           thirdMoveDistance + (rules.opening == Opening::GPente && isOnCross ? 2 : 0);
}

Text outsideTheSquare(std::size_t movesPlayed, int reach) {
    return phrase("Renju", "Stone %1 goes within the central square of %2 × %2.")
        .with(static_cast<int>(movesPlayed) + 1)
        .with(2 * reach + 1);
}

bool isCentreClosed(const State& state) {
    return restrictsThirdMove(state.rules) && state.moves.size() == 2;
}

bool isLegal(const State& state, Cell point) {
    return state.stones.holds(point, std::nullopt) &&
           isOpen(state.rules, state.moves.size(), point);
}

std::vector<Cell> legalMoves(const State& state) {
    return state.rules.board.cellsWhere([&](Cell point) { return isLegal(state, point); });
}

std::vector<Cell> movesNearStones(const State& state, int reach) {
    if (state.stones.count(std::nullopt) == state.rules.board.area() && state.moves.empty())
        return {state.rules.board.centre()};
    for (; reach < state.rules.board.rows; ++reach) {
        auto nearby = state.rules.board.cellsWhere([&](Cell point) {
            return isLegal(state, point) && hasStoneWithin(state, point, reach);
        });
        if (!nearby.empty())
            return nearby;
    }
    return legalMoves(state);
}

std::vector<Cell> capturesBy(const State& state, Cell point, Colour colour) {
    std::vector<Cell> taken;
    forEachStone(capturedRuns(state.stones, state.rules, point, colour), point,
                 [&](Cell stone) { taken.push_back(stone); });
    return taken;
}

int longestRow(const State& state, Cell point, Colour colour) {
    int longest = 0;
    for (const Cell axis : axes)
        longest = std::max(longest, state.stones.runThrough(point, axis, colour).length());
    return longest;
}

bool winsAtOnce(const State& state, Cell point, Colour colour) {
    const auto makesRow = [&](Cell axis) {
        return state.rules.isWinningRow(state.stones.runThrough(point, axis, colour).length(),
                                        colour);
    };
    const bool isEnough = std::ranges::any_of(axes, makesRow) ||
                          state.captured[colour] + std::ssize(capturesBy(state, point, colour)) >=
                              state.rules.capturedStonesToWin;
    return isEnough && (state.rules.isPlain() || winnerAfter(state, point, colour) == colour);
}

bool losesAtOnce(const State& state, Cell point) {
    return !state.rules.isPlain() &&
           winnerAfter(state, point, state.toMove) == opponent(state.toMove);
}

Result<State> play(const State& state, Cell point) {
    if (!isLegal(state, point))
        return whyIllegal(state, point);
    const Colour mover = state.toMove;
    State next = state;
    next.moves.push_back(point);
    next.passes = 0;
    next.hasChosen = false;
    next.toMove = opponent(mover);
    const auto victor = resolve(next.stones, next.captured, state.rules, point, mover);

    next.justCaptured = capturesBy(state, point, mover);
    next.justPoofed.assign(next.stones[point] ? 0 : 1, point);
    forEachStone(poofedRuns(state.stones, state.rules, point, mover), point,
                 [&](Cell stone) { next.justPoofed.push_back(stone); });
    if (victor) {
        next.outcome = winFor(*victor);
        forEachFullRow(next.stones, state.rules, *victor,
                       [&](Line row) { next.winningLines.push_back(row); });
    } else if (!next.stones.contains(std::nullopt)) {
        next.outcome = ColourOutcome::Draw;
    }
    return next;
}

Result<State> pass(const State& state) {
    constexpr std::size_t stonesBeforeAPass = 6;
    if (state.rules.hasCaptures() || state.rules.rowToWin != lineToWin)
        return phrase("Rules", "A player passes, which these rules do not allow.");
    if (state.rules.opening == Opening::Taraguchi && state.moves.size() < stonesBeforeAPass)
        return phrase("Rules", "Nobody may pass during the opening.");
    if (state.passes == 2)
        return phrase("Rules", "Both players have just passed.");
    State next = state;
    next.toMove = opponent(state.toMove);
    if (++next.passes == 2 && state.rules.opening == Opening::Taraguchi)
        next.outcome = ColourOutcome::Draw;
    return next;
}

} // namespace quadrille::lines
