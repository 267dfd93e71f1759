#pragma once

#include "core/lines/opening.h"

namespace quadrille::pente {

// Pente is a game of lines, and uses their rules as they are.
using namespace lines;

} // namespace quadrille::pente
