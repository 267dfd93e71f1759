#pragma once

#include "app/train/operands.h"
#include "core/base/result.h"

// The trainer's commands for ultimate tic-tac-toe. Its usage text describes them.

namespace quadrille::train::ultimate {

Status playGames(const Operands& operands);
Status writeExamples(const Operands& operands);
Status minePuzzles(const Operands& operands);

} // namespace quadrille::train::ultimate
