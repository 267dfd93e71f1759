#pragma once

#include "core/game/record.h"

// Version 0.2 worked out the id of a game's analysis in another way. Its files are still found
// under those names.

namespace quadrille::library {

std::string oldAnalysisOriginOf(const Record& record);
std::string oldAnalysisIdOf(const Record& record);

} // namespace quadrille::library
