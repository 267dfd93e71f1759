#include "core/morpion/ultimate/rules.h"

namespace quadrille::ultimate {
namespace {

/// A line of three through that place of a 3 × 3, whose other two places pass a test.
template <class Test>
std::optional<Line> threeThrough(Cell place, Test passes) {
    for (const Cell axis : axes)
        if (const Line line = lineThrough(
                place, axis,
                [&](Cell other) { return threeByThree.contains(other) && passes(other); });
            line.length() == 3)
            return line;
    return std::nullopt;
}

std::optional<Line> lineOfGrids(const State& state, Cell grid) {
    if (!winner(state.grids[grid]))
        return std::nullopt;
    return threeThrough(grid, [&](Cell other) { return state.grids[other] == state.grids[grid]; });
}

ColourOutcome outcomeOf(const State& state) {
    if (const auto line = winningLine(state))
        return state.grids[line->first];
    if (state.grids.contains(ColourOutcome::Undecided))
        return ColourOutcome::Undecided;
    const int lead = state.gridsWonBy(Colour::First) - state.gridsWonBy(Colour::Second);
    return lead == 0 ? ColourOutcome::Draw : winFor(lead > 0 ? Colour::First : Colour::Second);
}

} // namespace

Text nameOfGrid(Cell grid) {
    const std::array names{
        phrase("Ultimate", "the top left grid"),    phrase("Ultimate", "the top grid"),
        phrase("Ultimate", "the top right grid"),   phrase("Ultimate", "the left grid"),
        phrase("Ultimate", "the middle grid"),      phrase("Ultimate", "the right grid"),
        phrase("Ultimate", "the bottom left grid"), phrase("Ultimate", "the bottom grid"),
        phrase("Ultimate", "the bottom right grid")};
    return names.at(3 * grid.row + grid.column);
}

std::optional<Cell> forcedGrid(const State& state) {
    if (state.moves.empty() || !state.isOpen(destinationOf(state.moves.back())))
        return std::nullopt;
    return destinationOf(state.moves.back());
}

std::vector<Cell> legalMoves(const State& state) {
    const std::optional<Cell> forced = forcedGrid(state);
    return wholeBoard.cellsWhere([&](Cell square) {
        return state.outcome == ColourOutcome::Undecided && !state.marks[square] &&
               state.isOpen(gridOf(square)) && forced.value_or(gridOf(square)) == gridOf(square);
    });
}

bool winsItsGrid(const State& state, Cell square, Colour colour) {
    return threeThrough(
               destinationOf(square),
               [&](Cell other) { return state.marks[3 * gridOf(square) + other] == colour; })
        .has_value();
}

std::optional<Line> winningLine(const State& state) {
    return state.moves.empty() ? std::nullopt : lineOfGrids(state, gridOf(state.moves.back()));
}

Result<State> play(const State& state, Cell square) {
    const Cell grid = gridOf(square);
    if (const auto forced = forcedGrid(state); forced && forced != grid)
        return phrase("Ultimate", "The last move sends you to %1.").with(nameOfGrid(*forced));
    if (!state.isOpen(grid))
        return phrase("Ultimate", "That grid is closed.");
    if (state.marks[square])
        return phrase("Morpion", "%1 is already marked.").with(formatMove(square));
    State next = state;
    next.marks[square] = state.toMove();
    next.moves.push_back(square);
    if (winsItsGrid(state, square, state.toMove()))
        next.grids[grid] = winFor(state.toMove());
    else if (std::ranges::all_of(threeByThree.cells(), [&](Cell place) {
                 return next.marks[3 * grid + place].has_value();
             }))
        next.grids[grid] = ColourOutcome::Draw;
    next.outcome = outcomeOf(next);
    return next;
}

} // namespace quadrille::ultimate
