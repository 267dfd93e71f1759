#include "core/lines/engine/line_patterns.h"

namespace quadrille::lines::engine {
namespace {

/// A bit in each slot that holds a stone.
constexpr unsigned stoneSlots(unsigned slots) {
    return (slots ^ slots >> 1U) & 0x5555U;
}

constexpr unsigned withColoursSwapped(unsigned slots) {
    return slots ^ 3 * stoneSlots(slots);
}

template <class Visit>
void forEachLine(Visit visit) {
    std::vector<unsigned> halves{0};
    for (unsigned half = 1; half < halfLineIndex.size(); ++half)
        if (halfLineIndex[half] != 0)
            halves.push_back(half);
    for (const Content centre : {Empty, FirstStone, SecondStone})
        for (const unsigned back : halves)
            for (const unsigned forward : halves)
                visit(centre, static_cast<LineKey>(back << 8U | forward));
}

} // namespace

Patterns listPatterns() {
    Patterns all{std::vector<PerColour<int>>(lineCount), 1};
    forEachLine([&](Content centre, LineKey key) {
        const LineKey backwards = (key & 0xffU) << 8U | key >> 8U;
        if (key > backwards || (centre == Empty && stoneSlots(key) == 0))
            return;
        for (const LineKey either : {key, backwards}) {
            const int swapped = lineIndex(static_cast<Content>(withColoursSwapped(centre)),
                                          static_cast<LineKey>(withColoursSwapped(either)));
            all.ofLine[lineIndex(centre, either)].first = all.ofLine[swapped].second = all.count;
        }
        ++all.count;
    });
    return all;
}

} // namespace quadrille::lines::engine
