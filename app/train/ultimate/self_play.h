#pragma once

#include "core/morpion/ultimate/engine/search.h"

#include <iosfwd>

namespace quadrille::train::ultimate {

namespace engine = quadrille::ultimate::engine;

/// One game as a line. Each move is "PLAYED/BEST/SCORE", or only the first of these in the random
/// opening. It stops once the result is proved.
std::string playItself(engine::Engine& player, std::int64_t nodes, Random& random);

/// Writes each searched position of such a line, turned or mirrored at random, as
/// app/train/network/ultimate.py reads it. It fails for a line that is damaged.
Status writeExamplesOf(std::string_view line, Random& random, std::ostream& out);

} // namespace quadrille::train::ultimate
