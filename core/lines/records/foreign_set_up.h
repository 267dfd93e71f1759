#pragma once

#include "core/formats/foreign/notation.h"
#include "core/game/record.h"

namespace quadrille::lines {

/// A record without a move, from the position that the game sets up, if any. There is a warning if
/// the side to move is open to doubt.
ReadResult startOf(const Transcript& game, GameTree empty, const Notation& notation);

} // namespace quadrille::lines
