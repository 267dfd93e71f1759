#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/formats/text_cursor.h"

// Yixin-Board's .sav: the height, the width and the number of moves on a line each, then "row
// column" for each move, from 0 at the top left.

namespace quadrille::yixin {

bool startsWithHeader(TextCursor text);
/// Reads the game whose header is at the cursor, and moves past it.
Transcript readGame(TextCursor& text);

} // namespace quadrille::yixin
