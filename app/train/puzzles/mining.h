#pragma once

#include "app/train/operands.h"
#include "core/base/result.h"

namespace quadrille::train {

/// Prints that many puzzles, found in games of self-play. Each game gives one at most.
Status minePuzzles(const Operands& operands);
/// Prints the puzzles of the input again, with their themes and ratings worked out anew.
Status regradePuzzles(const Operands& operands);

} // namespace quadrille::train
