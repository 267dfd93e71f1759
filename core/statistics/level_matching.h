#pragma once

#include "core/library/game_summary.h"

namespace quadrille {

/// The level against which that player should win half their games, so a draw lowers it, and it is
/// never one that cannot be beaten. It follows all their games against the ladder's levels,
/// assisted ones too. The games come oldest first.
std::string matchingLevel(std::span<const GameSummary> games, const GameKind& kind,
                          const Ladder& ladder, const std::string& profile);

} // namespace quadrille
