#pragma once

#include "core/game/record.h"

// These take a game of a variant that has a foreign name.

namespace quadrille::lines {

/// As pente.org writes it, with any further tags, comments and variations.
Result<Export> formatPgn(const Record& record);
/// As pente.org writes it for Pente, and else as gomoku programs do.
Result<Export> formatSgf(const Record& record);
/// As Piskvork writes it.
Result<Export> formatPsq(const Record& record);
/// Such as "h8i9j7", with the column I. What that cannot hold is given as SGF.
Result<Export> formatMoveString(const Record& record);

} // namespace quadrille::lines
