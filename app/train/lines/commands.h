#pragma once

#include "app/train/operands.h"
#include "core/game/game_tree.h"

// The commands that train the engine. The first name among their operands is that of the rules.

namespace quadrille::train {

Status playGames(const Operands& operands);
Status writeExamples(const Operands& operands);
Status playMatch(const Operands& operands);
Status testChange(const Operands& operands);
Status tuneSearch(const Operands& operands);
Status printOpenings(const Operands& operands);
Status growBook(const Operands& operands);
Status printBook(const Operands& operands);
Status checkClaims(const Operands& operands);
Status checkVerdicts(const Operands& operands);

} // namespace quadrille::train
