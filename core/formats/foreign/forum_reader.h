#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/formats/text_cursor.h"

// The tags of pente.org's forum: "[board]g=Pente m=K10,L9[/board]", and the same with "game".

namespace quadrille::forum {

bool startsWithTag(std::string_view text);
/// Reads the tag that starts at the cursor, and moves past it.
Transcript readTag(TextCursor& text);

} // namespace quadrille::forum
