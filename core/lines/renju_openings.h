#pragma once

#include "core/lines/rules.h"

namespace quadrille::lines {

/// Which of renju's 26 openings the first three stones make, as in "Kagetsu (D4)". D is for the
/// direct ones and I for the indirect. Empty for any other start, and under other rules.
std::string openingNameOf(const State& state);

} // namespace quadrille::lines
