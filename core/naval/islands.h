#pragma once

#include "core/base/grid.h"

namespace quadrille::naval {

/// The land of the house rule, in order. Records and friends know only the size of the sea, so this
/// must never change.
std::vector<Cell> islandsIn(Size sea);

} // namespace quadrille::naval
