#pragma once

#include "core/lines/rules.h"

// The moves that renju forbids to Black, the first colour.

namespace quadrille::lines {

enum class Foul : std::uint8_t { Overline, DoubleFour, DoubleThree };

/// Why Black may not play on that empty point, if it may not. A five is never forbidden.
std::optional<Foul> foulAt(const Grid<Stone>& stones, Cell point);
/// The same for the side to move, under any rules.
std::optional<Foul> foulAt(const State& state, Cell point);

/// Those of the side to move, row by row.
std::vector<Cell> forbiddenPoints(const State& state);

/// Such as "a double three".
Text nameOf(Foul foul);

} // namespace quadrille::lines
