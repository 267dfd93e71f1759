#pragma once

#include "core/game/record.h"

#include <QtGlobal>

// Version 0.2 worked out the id of a game's analysis in another way. Its files are still found
// under those names.

namespace quadrille::library {

/// It was stored with each game of the library.
qint64 oldFingerprintOf(const Record& record);
std::string oldAnalysisOriginOf(const Record& record);
std::string oldAnalysisIdOf(const Record& record);

} // namespace quadrille::library
