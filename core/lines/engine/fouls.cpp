#include "core/lines/engine/fouls.h"

namespace quadrille::lines::engine {
namespace {

constexpr int reach = reachFor({.overlines = Overlines::Renju});

unsigned blackShapes(const BoardLines& lines, ShapeTable table, Point point, unsigned axis) {
    return table[keyOf(lines.from(point, axis, reach), reach)] & 0xffU;
}

bool makesFive(const BoardLines& lines, ShapeTable table, Point point) {
    return std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&](unsigned axis) {
        return (blackShapes(lines, table, point, axis) & Five) != 0;
    });
}

/// Whether a move that is allowed, and is no five, would turn the stone's row into a straight four.
bool isRealThree(BoardLines& lines, ShapeTable table, Point stone, unsigned axis) {
    for (const int direction : {1, -1}) {
        const auto contentAt = [&](int steps) { return lines.from(stone, axis, -steps) & 3U; };
        int steps = direction;
        while (contentAt(steps) == FirstStone)
            steps += direction;
        const Point end = stone + steps * axisSteps[axis];
        if (contentAt(steps) == Empty && (blackShapes(lines, table, end, axis) & OpenFour) != 0 &&
            !makesFive(lines, table, end) && !isFoul(lines, table, end))
            return true;
    }
    return false;
}

} // namespace

bool isFoul(BoardLines& lines, ShapeTable table, Point point) {
    std::array<unsigned, 4> shapes{};
    for (unsigned axis = 0; axis < shapes.size(); ++axis)
        shapes[axis] = blackShapes(lines, table, point, axis);
    const auto count = [&](Shape shape) {
        return std::ranges::count_if(shapes, [&](unsigned made) { return (made & shape) != 0; });
    };
    if (count(Five) > 0)
        return false;
    if (count(LineFoul) > 0 || count(Four) > 1)
        return true;
    if (count(Three) < 2)
        return false;

    lines.toggle(point, FirstStone);
    int threes = 0;
    for (unsigned axis = 0; axis < shapes.size(); ++axis)
        threes += (shapes[axis] & Three) != 0 && isRealThree(lines, table, point, axis) ? 1 : 0;
    lines.toggle(point, FirstStone);
    return threes > 1;
}

} // namespace quadrille::lines::engine
