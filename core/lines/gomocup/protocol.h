#pragma once

#include "core/base/strings.h"
#include "core/lines/rules.h"

// What both sides of the Gomocup protocol share. docs/command-line.md describes it.

namespace quadrille::lines::gomocup {

/// Bits of `INFO rule`.
inline constexpr int exactFiveRule = 1;
inline constexpr int renjuRule = 4;

constexpr int ruleNumber(Overlines overlines) {
    if (overlines == Overlines::Win)
        return 0;
    return overlines == Overlines::Renju ? renjuRule : exactFiveRule;
}

/// "x,y", counted from 0 at the top left.
inline std::string formatXy(Cell point) {
    return std::to_string(point.column) + ',' + std::to_string(point.row);
}

/// The point may be off the board.
inline std::optional<Cell> parseXy(std::string_view text) {
    const auto [x, y] = splitOnce(text, ',');
    const auto column = parseNumber(x);
    const auto row = parseNumber(y);
    return column && row ? std::optional(Cell{*row, *column}) : std::nullopt;
}

/// What to tell the user, if that line is an engine's refusal.
inline std::optional<Text> refusalIn(std::string_view line) {
    if (const std::string word = upperCase(splitOnce(line, ' ').first);
        word != "ERROR" && word != "UNKNOWN")
        return std::nullopt;
    return phrase("Engines", "It answered \"%1\".").with(excerpt(line));
}

/// Whether the players could have taken turns to put these stones, with the engine to move next.
constexpr bool areEven(std::size_t own, std::size_t theirs) {
    return theirs == own || theirs == own + 1;
}

} // namespace quadrille::lines::gomocup
