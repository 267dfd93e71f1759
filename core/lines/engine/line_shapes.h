#pragma once

#include "core/game/colour.h"

#include <array>
#include <cstdint>

// What a stone would make along one line, looked up from the eight points round it.

namespace quadrille::lines::engine {

/// Two bits. The stones follow the order of Colour.
enum Content : std::uint8_t { Empty, FirstStone, SecondStone, Wall };

constexpr Content stoneOf(Colour colour) {
    return colour == Colour::First ? FirstStone : SecondStone;
}

/// How far a line is read on each side of a point.
inline constexpr int reach = 4;

/// The contents of those points: the low byte looks forward and the high byte back, nearest first.
using LineKey = std::uint16_t;

/// Where a key holds the point that many steps ahead, or behind if negative.
constexpr unsigned slotOf(int steps) {
    return static_cast<unsigned>(steps > 0 ? 2 * (steps - 1) : 8 + 2 * (-steps - 1));
}

/// A set of Shape bits.
using Shapes = std::uint8_t;
enum Shape : Shapes {
    Five = 1U << 0U,
    /// Leaves two ways to make five.
    OpenFour = 1U << 1U,
    /// Leaves at least one.
    Four = 1U << 2U,
    /// Leaves a way to make an open four.
    Three = 1U << 3U,
    Capture = 1U << 4U,
    CaptureThreat = 1U << 5U,
    /// Leaves a way to make an open three.
    Two = 1U << 6U,
};

/// By key: the first side's shapes in the low byte, and the second's in the high byte.
using ShapeTable = std::array<std::uint16_t, 1U << 16U>;

/// For rules that capture runs of two to `longestCapture` stones. Built when first asked for.
const ShapeTable& shapeTable(int longestCapture);

} // namespace quadrille::lines::engine
