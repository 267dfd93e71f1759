#pragma once

#include "core/game/foreign_format.h"

namespace quadrille::pente {

/// The records of pente.org, and plain lists of moves.
ForeignFormat foreignFormat();

} // namespace quadrille::pente
