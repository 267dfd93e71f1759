#pragma once

#include "core/formats/foreign/transcript.h"

// The tournament openings of renju and gomoku, such as Soosyrv-8. A record holds the stones that
// stayed, in turn from Black, so it replays without the opening's rule.

namespace quadrille {

/// "Renju" or "Gomoku" for the name of such a rule. Empty for any other name.
std::string_view gameOfOpeningRule(std::string_view name);

/// Where a tag names one, names the game there instead, and the opening in a tag of its
/// own.
void separateOpeningRule(Transcript& game);

} // namespace quadrille
