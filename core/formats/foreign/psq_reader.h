#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/formats/text_cursor.h"

// The .psq files of Piskvork and of Gomocup's judge.

namespace quadrille::psq {

/// The second field of the header in Quadrille's own files. These name their rules as the judge
/// does, but a 0 in them need not be a draw.
inline constexpr std::string_view ownCursor = "0:0";

bool isHeader(std::string_view line);
/// Reads the game whose header is at the cursor, and moves past it.
Transcript readGame(TextCursor& text);

} // namespace quadrille::psq
