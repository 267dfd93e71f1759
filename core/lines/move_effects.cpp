#include "core/lines/move_effects.h"

#include "core/lines/renju.h"

namespace quadrille::lines {
namespace {

bool isCapturable(const Line& run, const Rules& rules) {
    return run.length() >= 2 && run.length() <= rules.longestCapture;
}

bool isExposed(const Grid<Stone>& stones, const Rules& rules, Cell stone, Colour colour) {
    return std::ranges::any_of(directions, [&](Cell step) {
        const Line run = stones.runThrough(stone, step, colour);
        return isCapturable(run, rules) && stones.holds(run.first - step, opponent(colour)) &&
               stones.holds(run.last + step, std::nullopt);
    });
}

bool makesWinningRow(const Grid<Stone>& stones, const Rules& rules, Cell point, Colour colour) {
    return std::ranges::any_of(axes, [&](Cell axis) {
        const Line row = stones.runThrough(point, axis, colour);
        if (!rules.isWinningRow(row.length(), colour))
            return false;
        for (int steps = 0; rules.rowMustHold && steps < row.length(); ++steps)
            if (isExposed(stones, rules, row.first + steps * axis, colour))
                return false;
        return true;
    });
}

} // namespace

Runs capturedRuns(const Grid<Stone>& stones, const Rules& rules, Cell point, Colour colour) {
    Runs runs{};
    for (std::size_t direction = 0; rules.hasCaptures() && direction < runs.size(); ++direction) {
        const Cell step = directions[direction];
        int run = 0;
        while (stones.holds(point + (run + 1) * step, opponent(colour)))
            ++run;
        if (run >= 2 && run <= rules.longestCapture &&
            stones.holds(point + (run + 1) * step, colour))
            runs[direction] = run;
    }
    return runs;
}

Runs poofedRuns(const Grid<Stone>& stones, const Rules& rules, Cell point, Colour colour) {
    Runs runs{};
    for (std::size_t axis = 0; rules.bracketsPoof && axis < axes.size(); ++axis) {
        const Line run = stones.runThrough(point, axes[axis], colour);
        if (isCapturable(run, rules) && stones.holds(run.first - axes[axis], opponent(colour)) &&
            stones.holds(run.last + axes[axis], opponent(colour))) {
            runs[axis] = distance(point, run.last);
            runs[axis + axes.size()] = distance(point, run.first);
        }
    }
    return runs;
}

bool hasFullRow(const Grid<Stone>& stones, const Rules& rules, Colour colour) {
    bool found = false;
    forEachFullRow(stones, rules, colour, [&](Line /*row*/) { found = true; });
    return found;
}

std::optional<Colour> resolve(Grid<Stone>& stones, PerColour<int>& captured, const Rules& rules,
                              Cell point, Colour colour) {
    const Colour other = opponent(colour);
    if (rules.hasFoulsFor(colour) && foulAt(stones, point)) {
        stones[point] = colour;
        return other;
    }
    const auto removeFor = [&](Colour taker) {
        return [&, taker](Cell stone) {
            stones[stone].reset();
            ++captured[taker];
        };
    };
    // Both are read from the same position, so a stone that is poofed still captures.
    const Runs poofed = poofedRuns(stones, rules, point, colour);
    forEachStone(capturedRuns(stones, rules, point, colour), point, removeFor(colour));
    forEachStone(poofed, point, removeFor(other));
    if (poofed == Runs{})
        stones[point] = colour;
    else
        ++captured[other];

    if (rules.rowMustHold && hasFullRow(stones, rules, other))
        return other;
    for (const Colour taker : bothColours)
        if (captured[taker] >= rules.capturedStonesToWin &&
            captured[taker] > captured[opponent(taker)])
            return taker;
    if (stones[point] && makesWinningRow(stones, rules, point, colour))
        return colour;
    return std::nullopt;
}

} // namespace quadrille::lines
