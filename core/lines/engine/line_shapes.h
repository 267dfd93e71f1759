#pragma once

#include "core/lines/rules.h"

#include <cstdint>
#include <span>

// What a stone would make along one line, looked up from the points round it.

namespace quadrille::lines::engine {

/// Two bits. The stones follow the order of Colour.
enum Content : std::uint8_t { Empty, FirstStone, SecondStone, Wall };

constexpr Content stoneOf(Colour colour) {
    return colour == Colour::First ? FirstStone : SecondStone;
}

/// The furthest that two stones of a five can be apart.
inline constexpr int rowReach = lineToWin - 1;

/// How far a line is read on each side of a point. Telling a five from an overline takes one more.
constexpr int reachFor(const Rules& rules) {
    return rules.overlines == Overlines::Win ? rowReach : rowReach + 1;
}

/// The contents of the points on each side of one, in the order of the line, from the low bits up.
using LineKey = std::uint32_t;

/// `line` starts `reach` points before the one that the key is for, and may go on past its end.
constexpr LineKey keyOf(std::uint64_t line, int reach) {
    const auto bits = static_cast<unsigned>(2 * reach);
    const LineKey side = (1U << bits) - 1;
    return static_cast<LineKey>((line & side) | (line >> 2U & side << bits));
}

/// A set of Shape bits.
using Shapes = std::uint8_t;
enum Shape : Shapes {
    Five = 1U << 0U,
    /// Leaves two ways to make five, on one line or on two.
    OpenFour = 1U << 1U,
    /// Leaves at least one.
    Four = 1U << 2U,
    /// A Three on two lines.
    DoubleThree = 1U << 3U,
    /// Leaves a way to make an open four on its own line.
    Three = 1U << 4U,
    Capture = 1U << 5U,
    CaptureThreat = 1U << 6U,
    /// For Black in renju: an overline, or two fours on one line.
    LineFoul = 1U << 7U,
};

/// By key: the first side's shapes in the low byte, and the second's in the high byte.
using ShapeTable = std::span<const std::uint16_t>;

/// It is built when first asked for, and lasts as long as the program.
ShapeTable shapeTable(const Rules& rules);

} // namespace quadrille::lines::engine
