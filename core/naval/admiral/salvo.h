#pragma once

#include "core/base/random.h"
#include "core/naval/odds/odds.h"

namespace quadrille::naval {

/// Chooses that many fresh cells together. The likeliest cells would mostly find the same ship, so
/// each shot goes where it adds most to those before it.
Salvo chooseSalvo(const Placements& placements, const Chart& chart, const Odds& odds, int shots,
                  Random& random);

} // namespace quadrille::naval
