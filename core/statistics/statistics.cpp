#include "core/statistics/statistics.h"

namespace quadrille {
namespace {

void count(Results& results, const GameSummary& game, Seat seat) {
    const bool isAssisted = game.standing == Standing::Assisted;
    (isAssisted ? results.assisted : results.fair).add(game.outcome, seat);
    results.streak = game.outcome == winFor(seat) && !isAssisted ? results.streak + 1 : 0;
    results.bestStreak = std::max(results.bestStreak, results.streak);
    if (isAssisted)
        return;
    for (std::size_t metric = 0; const auto& [value, total] : game.measurements[seat]) {
        Measurement& sum = results.sums[metric++];
        sum = {sum.value + value, sum.total + total};
    }
}

Results& resultsAgainst(const PlayerInfo& rival, Statistics& statistics) {
    if (rival.isComputer())
        return (rival.isEngine() ? statistics.byEngine : statistics.byLevel)[rival.name];
    return statistics
        .byPerson[rival.profile == PlayerInfo::guestId ? std::string() : rival.profile];
}

} // namespace

Statistics statisticsOf(std::span<const GameSummary> games, const std::string& gameId,
                        const std::string& profile) {
    Statistics statistics;
    std::map<std::string, std::map<std::size_t, int>> lowestByOptions;
    const GameSummary* latest = nullptr;
    for (const GameSummary& game : games) {
        const auto seat = game.game == gameId ? game.seatOf(profile) : std::nullopt;
        if (!seat)
            continue;
        latest = &game;
        const PlayerInfo& rival = game.players[opponent(*seat)];

        count(statistics.overall, game, *seat);
        count(resultsAgainst(rival, statistics), game, *seat);
        if (game.standing == Standing::Assisted || game.outcome != winFor(*seat) ||
            !game.endedOnBoard)
            continue;
        for (std::size_t metric = 0; const auto& [value, total] : game.measurements[*seat]) {
            int& lowest = lowestByOptions[game.options].try_emplace(metric++, value).first->second;
            lowest = std::min(lowest, value);
        }
    }
    if (latest) {
        statistics.latestRules = latest->rules;
        statistics.lowestInAWin = lowestByOptions[latest->options];
    }
    return statistics;
}

std::optional<std::string> levelToSuggest(const Statistics& statistics, const Ladder& ladder,
                                          const std::string& level) {
    const auto results = statistics.byLevel.find(level);
    const int streak = results == statistics.byLevel.end() ? 0 : results->second.streak;
    return streak > 0 && streak % winsForSuggestion == 0 ? ladder.levelAbove(level) : std::nullopt;
}

} // namespace quadrille
