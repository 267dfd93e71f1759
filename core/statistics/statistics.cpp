#include "core/statistics/statistics.h"

#include <ranges>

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

} // namespace

Statistics statisticsOf(std::span<const GameSummary> games, const std::string& gameId,
                        const std::string& player) {
    Statistics statistics;
    std::map<std::string, std::map<std::size_t, int>> lowestByOptions;
    const GameSummary* latest = nullptr;
    for (const GameSummary& game : games) {
        const auto seat = game.game == gameId ? game.seatOf(player) : std::nullopt;
        if (!seat)
            continue;
        latest = &game;
        const PlayerInfo& rival = game.players[opponent(*seat)];

        count(statistics.overall, game, *seat);
        count(rival.isEngine()
                  ? statistics.byEngine[rival.name]
                  : statistics.byLevel[rival.isComputer() ? rival.name : std::string()],
              game, *seat);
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

std::vector<std::string> playersOf(std::span<const GameSummary> games) {
    std::vector<std::string> players;
    for (const GameSummary& game : std::views::reverse(games))
        for (const Seat seat : {game.playerOne, opponent(game.playerOne)})
            if (const std::string& name = game.players[seat].name;
                game.seatOf(name) == seat && std::ranges::count(players, name) == 0)
                players.push_back(name);
    return players;
}

std::optional<std::string> levelToSuggest(const Statistics& statistics, const Ladder& ladder,
                                          const std::string& level) {
    const auto results = statistics.byLevel.find(level);
    const int streak = results == statistics.byLevel.end() ? 0 : results->second.streak;
    return streak > 0 && streak % winsForSuggestion == 0 ? ladder.levelAbove(level) : std::nullopt;
}

} // namespace quadrille
