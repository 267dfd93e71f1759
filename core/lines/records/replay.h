#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/game/record.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// The site writes it for D-Pente alone.
inline constexpr const char* swapTag = "Player's Swapped?";

/// Plays another program's record into a tree that has no move. A variation that breaks the rules
/// is cut there.
ReadResult replay(const Transcript& game, GameTree empty);

/// The name under which a tag is kept. A rating takes the site's, such as "Player 1 Rating".
std::string usualNameOf(const std::string& tag, const Rules& rules);

/// Whether `replay` turns that tag into something else than a tag of the record.
bool isReservedTag(std::string_view name);

} // namespace quadrille::lines
