#pragma once

#include "core/naval/solitaire/puzzle.h"

#include <stop_token>

namespace quadrille::naval::solitaire {

/// The ship cells of up to two solutions, which is enough to tell none, one and several apart.
/// After a stop there may be fewer.
std::vector<Area> solve(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace quadrille::naval::solitaire
