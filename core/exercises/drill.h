#pragma once

#include "core/exercises/exercise.h"
#include "core/game/repertoire.h"

namespace quadrille {

/// Plays the other side's moves of one line, and asks for the owner's. Where a position is
/// symmetrical, the seed picks one of the moves that are alike.
Exercise drillOf(std::shared_ptr<const Repertoire> repertoire, Repertoire::Line line,
                 std::uint64_t seed);

} // namespace quadrille
