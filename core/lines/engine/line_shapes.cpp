#include "core/lines/engine/line_shapes.h"

#include <map>
#include <mutex>

namespace quadrille::lines::engine {
namespace {

/// One key, as one side sees it.
struct KeyReader {
    const Rules& rules;
    LineKey key;
    Colour colour;
    int reach = reachFor(rules);

    unsigned slotOf(int steps) const {
        return static_cast<unsigned>(2 * (steps > 0 ? reach + steps - 1 : reach + steps));
    }
    Content at(int steps) const { return static_cast<Content>(key >> slotOf(steps) & 3U); }

    /// Nothing but walls lies beyond a wall.
    bool isPossible() const {
        for (int steps = 1; steps < reach; ++steps)
            if ((at(steps) == Wall && at(steps + 1) != Wall) ||
                (at(-steps) == Wall && at(-steps - 1) != Wall))
                return false;
        return true;
    }

    int runLength(int direction, Colour owner) const {
        int length = 0;
        while (length < reach && at(direction * (length + 1)) == stoneOf(owner))
            ++length;
        return length;
    }
    int rowLength() const { return 1 + runLength(1, colour) + runLength(-1, colour); }

    unsigned captureShapes() const {
        unsigned shapes = 0;
        for (const int direction : {1, -1}) {
            const int run = runLength(direction, opponent(colour));
            if (run < 2 || run > rules.longestCapture)
                continue;
            const Content beyond = at(direction * (run + 1));
            if (beyond == stoneOf(colour))
                shapes |= Capture;
            else if (beyond == Empty)
                shapes |= CaptureThreat;
        }
        return shapes;
    }

    /// Each shape is one stone short of the next, so it follows from keys with one more stone.
    template <class ShapesOf>
    unsigned rowShapes(ShapesOf shapesOf) const {
        if (rules.isWinningRow(rowLength(), colour))
            return Five;
        if (rowLength() > lineToWin)
            return rules.hasFoulsFor(colour) ? unsigned{LineFoul} : 0;
        int fives = 0;
        unsigned next = 0;
        for (int steps = -rowReach; steps <= rowReach; ++steps) {
            if (steps == 0 || at(steps) != Empty)
                continue;
            const unsigned shapes = shapesOf(key | LineKey{stoneOf(colour)} << slotOf(steps));
            fives += (shapes & Five) != 0 ? 1 : 0;
            next |= shapes;
        }
        if (fives == 2)
            return rules.hasFoulsFor(colour) && rowLength() < rowReach ? unsigned{LineFoul}
                                                                       : Four | OpenFour;
        if (fives == 1)
            return Four;
        return (next & OpenFour) != 0 ? unsigned{Three} : 0;
    }
};

std::vector<std::uint16_t> buildTable(const Rules& rules) {
    std::vector<std::uint16_t> table(std::size_t{1} << static_cast<unsigned>(4 * reachFor(rules)));
    // Adding a stone raises the key, so going down finds the fuller lines done.
    for (auto key = static_cast<LineKey>(table.size()); key-- > 0;) {
        if (!KeyReader{rules, key, Colour::First}.isPossible())
            continue;
        for (const Colour colour : bothColours) {
            const unsigned shift = colour == Colour::First ? 0 : 8;
            const KeyReader reader{rules, key, colour};
            const auto shapesOf = [&](LineKey fuller) { return unsigned{table[fuller]} >> shift; };
            table[key] |= (reader.rowShapes(shapesOf) | reader.captureShapes()) << shift;
        }
    }
    return table;
}

} // namespace

ShapeTable shapeTable(const Rules& rules) {
    static std::mutex mutex;
    static std::map<std::pair<int, Overlines>, std::vector<std::uint16_t>> tables;
    const std::scoped_lock lock(mutex);
    auto& table = tables[{rules.longestCapture, rules.overlines}];
    if (table.empty())
        table = buildTable({.longestCapture = rules.longestCapture, .overlines = rules.overlines});
    return table;
}

} // namespace quadrille::lines::engine
