#include "core/statistics/statistics.h"

#include <ranges>

namespace quadrille {
namespace {

/// Nothing if two humans go by the same name, since either could be meant.
std::optional<Side> sideOf(const GameSummary& game, const std::string& player) {
    const PlayerInfo seat = PlayerInfo::human(player);
    for (const Side side : bothSides)
        if (game.players[side] == seat && game.players[opponent(side)] != seat)
            return side;
    return std::nullopt;
}

void count(Results& standing, const GameSummary& game, Side side) {
    (game.assisted ? standing.assisted : standing.fair).add(game.outcome, side);
    if (game.assisted)
        return;
    standing.streak = game.outcome == winFor(side) ? standing.streak + 1 : 0;
    standing.bestStreak = std::max(standing.bestStreak, standing.streak);
    standing.shooting.shots += game.shooting[side].shots;
    standing.shooting.hits += game.shooting[side].hits;
}

} // namespace

Statistics statisticsOf(std::span<const GameSummary> games, const std::string& gameId,
                        const std::string& player) {
    Statistics statistics;
    std::map<std::string, int> fewestShots;
    const GameSummary* latest = nullptr;
    for (const GameSummary& game : games) {
        const auto side = game.game == gameId ? sideOf(game, player) : std::nullopt;
        if (!side)
            continue;
        latest = &game;
        const PlayerInfo& rival = game.players[opponent(*side)];
        const double pointsBefore = statistics.overall.fair.points();
        count(statistics.overall, game, *side);
        count(statistics.byLevel[rival.isComputer() ? rival.name : std::string()], game, *side);
        if (game.assisted)
            continue;
        statistics.results.push_back(statistics.overall.fair.points() - pointsBefore);
        if (const int shots = game.shooting[*side].shots;
            shots > 0 && game.outcome == winFor(*side) && !game.resigned) {
            int& fewest = fewestShots.try_emplace(game.options, shots).first->second;
            fewest = std::min(fewest, shots);
        }
    }
    if (latest) {
        statistics.latestRules = latest->rules;
        if (fewestShots.contains(latest->options))
            statistics.fewestShots = fewestShots[latest->options];
    }
    return statistics;
}

std::vector<std::string> playersOf(std::span<const GameSummary> games, const std::string& gameId) {
    std::vector<std::string> players;
    for (const GameSummary& game : std::views::reverse(games))
        for (const Side side : {game.playerOne, opponent(game.playerOne)})
            if (const std::string& name = game.players[side].name;
                game.game == gameId && sideOf(game, name) == side &&
                std::ranges::count(players, name) == 0)
                players.push_back(name);
    return players;
}

const Choice* levelToSuggest(const Statistics& statistics, const GameKind& kind,
                             const std::string& level) {
    const auto standing = statistics.byLevel.find(level);
    const auto current = std::ranges::find(kind.levels, level, &Choice::id);
    if (standing == statistics.byLevel.end() || kind.levels.end() - current < 2)
        return nullptr;
    const int streak = standing->second.streak;
    return streak > 0 && streak % winsForSuggestion == 0 ? &current[1] : nullptr;
}

} // namespace quadrille
