#pragma once

#include "core/game/record.h"

// These take a game from the usual starting position, of a variant that has a foreign name.

namespace quadrille::lines {

/// As pente.org writes it, with any further tags, comments and variations.
Export formatPgn(const Record& record);
/// As gomoku programs write it.
Export formatSgf(const Record& record);
/// Such as "h8i9j7", with the column I. It holds the moves alone.
Export formatMoveString(const Record& record);

} // namespace quadrille::lines
