#pragma once

#include "core/arena/score.h"
#include "core/library/game_summary.h"

// One player's results in one game. Assisted games are counted apart, and end a streak. Practice
// and imported games are left out.

namespace quadrille {

struct Results {
    Score fair;
    Score assisted;
    /// Fair wins in a row.
    int streak = 0;
    int bestStreak = 0;
    /// The sums over the fair games, by the index of the game's metric.
    std::map<std::size_t, Measurement> sums;

    /// With help and without.
    Score total() const {
        return {fair.wins + assisted.wins, fair.draws + assisted.draws,
                fair.losses + assisted.losses};
    }
};

struct Statistics {
    Results overall;
    /// By the opponent's level id.
    std::map<std::string, Results> byLevel;
    /// By the name of an outside engine.
    std::map<std::string, Results> byEngine;
    /// By the id of the other person's profile. Guests and friends on the network share an empty
    /// one.
    std::map<std::string, Results> byPerson;

    /// The rules of the latest game.
    std::string latestRules;
    /// By metric: the lowest value in a fair game won on the board, under the latest game's
    /// options.
    std::map<std::size_t, int> lowestInAWin;
};

/// The games come oldest first.
Statistics statisticsOf(std::span<const GameSummary> games, const std::string& gameId,
                        const std::string& profile);

inline constexpr int winsForSuggestion = 3;
/// The next level, after every third win in a row against this one.
std::optional<std::string> levelToSuggest(const Statistics& statistics, const Ladder& ladder,
                                          const std::string& level);

} // namespace quadrille
