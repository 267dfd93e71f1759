#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/game/record.h"

namespace quadrille::lines {

/// The site writes it for D-Pente alone.
inline constexpr const char* swapTag = "Player's Swapped?";

/// Plays another program's record into a tree that has no move. `firstColour` is "white" or
/// "black", as the game's tags call the side that starts. A variation that breaks the rules is cut
/// there.
ReadResult replay(const Transcript& game, GameTree empty, Notation notation,
                  std::string_view firstColour);

/// Whether `replay` turns that tag into something else than a tag of the record.
bool isReservedTag(std::string_view name);

} // namespace quadrille::lines
