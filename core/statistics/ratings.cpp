#include "core/statistics/ratings.h"

#include "core/arena/score.h"

namespace quadrille {
namespace {

/// A level's rating comes from many games, but against other levels and not against people.
constexpr double deviationOfALevel = 60;

} // namespace

// Each game is a rating period of its own, so that the rating moves at once.
std::vector<RatingPoint> ratingsOf(std::span<const GameSummary> games, const GameKind& kind,
                                   const Ladder& ladder, const std::string& profile) {
    std::map<std::string, Rating> people;
    const auto levelRating = [&](const std::string& level) {
        const auto found = ladder.ratings.find(ladder.levelFor(level));
        return found == ladder.ratings.end() ? Rating().value : found->second;
    };
    const auto ratingOf = [&](const PlayerInfo& who) {
        if (who.isLevel())
            return Rating{levelRating(who.name), deviationOfALevel};
        return people.try_emplace(who.profile, Rating{levelRating(kind.defaultLevel)})
            .first->second;
    };

    std::vector<RatingPoint> points;
    for (const GameSummary& game : games) {
        if (game.game != kind.id || &kind.ladderFor(game.rules) != &ladder ||
            game.standing != Standing::Rated || game.players.first.isSameAs(game.players.second))
            continue;
        const PerSeat<Rating> before{ratingOf(game.players.first), ratingOf(game.players.second)};
        for (const Seat seat : bothSeats) {
            const PlayerInfo& who = game.players[seat];
            if (!who.isHuman())
                continue;
            Score score;
            score.add(game.outcome, seat);
            people[who.profile] = ratingAfter(
                before[seat], std::array{RatedGame{before[opponent(seat)], score.points()}});
            if (who.profile == profile)
                points.push_back({game.started, people[who.profile]});
        }
    }
    return points;
}

} // namespace quadrille
