#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/formats/text_cursor.h"

// PlayOK's links to a game of gomoku: "https://www.playok.com/p/?g=gm+h8i9j7#2".

namespace quadrille::playok {

/// The part of a link that comes just before its moves.
inline constexpr std::string_view query = "?g=gm+";

/// Reads the link from that part, which is at the cursor, and moves past it.
Transcript readLink(TextCursor& text);

} // namespace quadrille::playok
