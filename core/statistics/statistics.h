#pragma once

#include "core/arena/score.h"
#include "core/statistics/game_summary.h"

// One player's results in one game. Assisted games are counted apart, and touch nothing else.

namespace quadrille {

struct Results {
    Score fair;
    Score assisted;
    /// Wins in a row.
    int streak = 0;
    int bestStreak = 0;
    Shooting shooting;
};

struct Statistics {
    Results overall;
    /// By the opponent's level id, which is empty for another human.
    std::map<std::string, Results> byLevel;
    /// The points of each fair game, oldest first.
    std::vector<double> results;
    /// The rules of the latest game, and the fewest shots that sank a fleet under its options.
    std::string latestRules;
    std::optional<int> fewestShots;
};

/// The games come oldest first.
Statistics statisticsOf(std::span<const GameSummary> games, const std::string& gameId,
                        const std::string& player);
/// The humans who have played that game, the latest first.
std::vector<std::string> playersOf(std::span<const GameSummary> games, const std::string& gameId);

inline constexpr int winsForSuggestion = 3;
/// The next level, after every third win in a row against this one.
const Choice* levelToSuggest(const Statistics& statistics, const GameKind& kind,
                             const std::string& level);

} // namespace quadrille
