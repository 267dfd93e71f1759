#pragma once

#include "core/lines/rules.h"

#include <span>

// What one stone does, under any rules. Only renju allocates, so the engine can ask under the
// others.

namespace quadrille::lines {

/// In each of the `directions`, how many stones next to a point are removed.
using Runs = std::array<int, 8>;

Runs capturedRuns(const Grid<Stone>& stones, const Rules& rules, Cell point, Colour colour);
/// The side's own stones. If there are any, the new one goes with them.
Runs poofedRuns(const Grid<Stone>& stones, const Rules& rules, Cell point, Colour colour);

template <class Visit>
void forEachStone(const Runs& runs, Cell point, Visit visit) {
    for (std::size_t direction = 0; direction < runs.size(); ++direction)
        for (int steps = 1; steps <= runs[direction]; ++steps)
            visit(point + steps * directions[direction]);
}

/// Every row of that side's that has a winning length.
template <class Visit>
void forEachFullRow(const Grid<Stone>& stones, const Rules& rules, Colour colour, Visit visit) {
    for (Cell first; first.row < rules.board.rows; ++first.row)
        for (first.column = 0; first.column < rules.board.columns; ++first.column)
            for (const Cell axis : std::span(axes).first(stones[first] == colour ? axes.size() : 0))
                if (const Line row = stones.runThrough(first, axis, colour);
                    row.first == first && rules.isWinningRow(row.length(), colour))
                    visit(row);
}
bool hasFullRow(const Grid<Stone>& stones, const Rules& rules, Colour colour);

/// Places the stone, removes what it captures or poofs, and says who has won by that.
std::optional<Colour> resolve(Grid<Stone>& stones, PerColour<int>& captured, const Rules& rules,
                              Cell point, Colour colour);

} // namespace quadrille::lines
