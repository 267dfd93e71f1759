#pragma once

#include "core/base/result.h"

// Up to version 0.2, morpion's rules `five` lettered their columns without I in all that was stored
// or sent. Each file that is that old passes its points through here.

namespace quadrille {

inline bool hadOldLettering(std::string_view game, std::string_view rules) {
    return game == "morpion" && rules == "five";
}

/// The text with the first `count` points in it renamed, so that each keeps its square. It fails on
/// a point in the column I, which did not exist.
Result<std::string> withColumnI(std::string_view text, std::size_t count = std::string_view::npos);
/// The other way, to work out the names that files were given.
std::string withoutColumnI(std::string_view text);

} // namespace quadrille
