#pragma once

#include "core/lines/engine/board_lines.h"

namespace quadrille::lines::engine {

/// Whether renju forbids Black an empty point. It is the fast form of `foulAt`. `lines` is left as
/// it was found.
bool isFoul(BoardLines& lines, ShapeTable table, Point point);

} // namespace quadrille::lines::engine
