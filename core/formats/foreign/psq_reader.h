#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/formats/text_cursor.h"

// The .psq files of Piskvork and of Gomocup's judge. They record no winner.

namespace quadrille::psq {

bool isHeader(std::string_view line);
/// Reads the game whose header is at the cursor, and moves past it.
Transcript readGame(TextCursor& text);

} // namespace quadrille::psq
