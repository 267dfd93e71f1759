#include "core/lines/engine/line_shapes.h"

#include "core/lines/rules.h"

#include <mutex>

namespace quadrille::lines::engine {
namespace {

Content contentAt(unsigned key, int steps) {
    return static_cast<Content>((key >> slotOf(steps)) & 3U);
}

int runLength(unsigned key, int direction, Content stone) {
    int length = 0;
    while (length < reach && contentAt(key, direction * (length + 1)) == stone)
        ++length;
    return length;
}

unsigned captureShapes(unsigned key, Colour colour, int longestCapture) {
    unsigned shapes = 0;
    for (const int direction : {1, -1}) {
        const int run = runLength(key, direction, stoneOf(opponent(colour)));
        if (run < 2 || run > longestCapture)
            continue;
        const Content beyond = contentAt(key, direction * (run + 1));
        if (beyond == stoneOf(colour))
            shapes |= Capture;
        else if (beyond == Empty)
            shapes |= CaptureThreat;
    }
    return shapes;
}

/// Each shape is one stone short of the next, so it follows from keys with one more stone.
template <class ShapesOf>
unsigned rowShapes(unsigned key, Content stone, ShapesOf shapesOf) {
    if (1 + runLength(key, 1, stone) + runLength(key, -1, stone) >= lineToWin)
        return Five;
    int fives = 0;
    unsigned next = 0;
    for (int steps = -reach; steps <= reach; ++steps) {
        if (steps == 0 || contentAt(key, steps) != Empty)
            continue;
        const unsigned shapes = shapesOf(key | unsigned{stone} << slotOf(steps));
        fives += (shapes & Five) != 0 ? 1 : 0;
        next |= shapes;
    }
    if (fives > 0)
        return fives > 1 ? Four | OpenFour : Four;
    if ((next & OpenFour) != 0)
        return Three;
    return (next & Three) != 0 ? unsigned{Two} : 0;
}

void fill(ShapeTable& table, int longestCapture) {
    // Adding a stone raises the key, so going down finds the fuller lines done.
    for (unsigned key = table.size(); key-- > 0;) {
        for (const Colour colour : bothColours) {
            const unsigned shift = colour == Colour::First ? 0 : 8;
            const auto shapesOf = [&](unsigned fuller) { return unsigned{table[fuller]} >> shift; };
            table[key] |= (rowShapes(key, stoneOf(colour), shapesOf) |
                           captureShapes(key, colour, longestCapture))
                          << shift;
        }
    }
}

} // namespace

const ShapeTable& shapeTable(int longestCapture) {
    static std::array<ShapeTable, reach> tables;
    static std::array<std::once_flag, reach> filled;
    std::call_once(filled.at(longestCapture), fill, tables.at(longestCapture), longestCapture);
    return tables.at(longestCapture);
}

} // namespace quadrille::lines::engine
