#pragma once

#include "core/lines/engine/line_shapes.h"

#include <vector>

// How the network numbers the lines of nine points that it reads.

namespace quadrille::lines::engine {

/// A line is the content of a point and its key. Walls only ever end a line, which leaves 121 cases
/// on each side.
inline constexpr int halfLines = 121;
inline constexpr int lineCount = 3 * halfLines * halfLines;

inline constexpr auto halfLineIndex = [] {
    std::array<std::uint8_t, 256> index{};
    std::uint8_t next = 0;
    for (unsigned half = 0; half < index.size(); ++half) {
        const unsigned walls = half & half >> 1U & 0x55U;
        if (((walls << 2U) & ~walls & 0x55U) == 0)
            index[half] = next++;
    }
    return index;
}();

/// The key has the four points after the centre in its low byte and the four before it in the high
/// one, each the nearest first.
constexpr int lineIndex(Content centre, LineKey key) {
    return (centre * halfLines + halfLineIndex[key >> 8U]) * halfLines + halfLineIndex[key & 0xffU];
}

/// The same for the four points before the centre, as the board has them: the furthest first.
inline constexpr auto backHalfIndex = [] {
    std::array<std::uint8_t, 256> index{};
    for (unsigned half = 0; half < index.size(); ++half)
        index[half] =
            halfLineIndex[(half & 3U) << 6U | (half & 12U) << 2U | (half & 48U) >> 2U | half >> 6U];
    return index;
}();

/// `line` starts four points before the centre.
constexpr int lineIndex(std::uint64_t line) {
    return (static_cast<int>(line >> 8U & 3U) * halfLines + backHalfIndex[line & 0xffU]) *
               halfLines +
           halfLineIndex[line >> 10U & 0xffU];
}

/// Lines that read the same backwards share a pattern, and a pattern has one row of weights.
struct Patterns {
    /// By line: its pattern as each side sees it, with that side's stones as the first side's.
    std::vector<PerColour<int>> ofLine;
    /// Pattern 0 is every line without a stone, and its weights are 0.
    int count;
};
Patterns listPatterns();

} // namespace quadrille::lines::engine
