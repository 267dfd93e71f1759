#pragma once

#include "core/formats/foreign/transcript.h"

// RenLib's two binary formats: .lib, a tree of renju openings, and .pos, one list of moves.

namespace quadrille::renlib {

bool isLibrary(std::string_view bytes);
/// The file does not name the charset of its texts. `decode` gets them all, with a zero after each,
/// and gives them as UTF-8.
Result<Transcript> readLibrary(std::string_view bytes,
                               const std::function<Result<std::string>(std::string_view)>& decode);

/// It has no signature, so this goes by its length and by its points, which all differ.
bool isPosition(std::string_view bytes);
Transcript readPosition(std::string_view bytes);

} // namespace quadrille::renlib
