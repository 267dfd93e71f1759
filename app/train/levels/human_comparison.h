#pragma once

#include "app/train/operands.h"
#include "core/lines/rules.h"

namespace quadrille::train {

/// Whether the opponent has an open three, and the side to move has no three stones within five
/// free points, with which it could attack instead.
bool mustAnswerThree(const lines::State& state);
/// Whether that reply captures nothing and leaves the three standing.
bool ignoresThree(const lines::State& state, Cell reply);

Status compareWithPeople(const Operands& operands);

} // namespace quadrille::train
