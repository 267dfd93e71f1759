#include "app/cli/games.h"
#include "core/base/random.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "core/statistics/level_matching.h"
#include "core/statistics/ratings.h"

#include <QTest>

#include <cmath>

using namespace quadrille;

class RatingsTest : public QObject {
    Q_OBJECT

    static GameSummary gameOf(const GameKind& kind, const Ladder& ladder,
                              const PlayerInfo& opponent, bool wins) {
        GameSummary game;
        game.game = kind.id;
        game.rules =
            ladder.ruleSets.empty() ? kind.options.front().defaultValue : ladder.ruleSets.front();
        game.players = {PlayerInfo::human("Ann", "Ann"), opponent};
        game.outcome = wins ? Outcome::FirstWins : Outcome::SecondWins;
        return game;
    }

    static GameSummary pente(const PlayerInfo& opponent, bool wins) {
        return gameOf(pente::kind(), pente::kind().ladders.front(), opponent, wins);
    }

    static std::vector<RatingPoint> penteRatings(const std::vector<GameSummary>& games,
                                                 const char* player) {
        return ratingsOf(games, pente::kind(), pente::kind().ladders.front(), player);
    }

    static std::string penteMatch(const std::vector<GameSummary>& games) {
        return matchingLevel(games, pente::kind(), pente::kind().ladders.front(), "Ann");
    }

    static double chanceOfWinning(double rating, double opponent) {
        return 1 / (1 + std::pow(10, (opponent - rating) / 400));
    }

    /// That of a player of fixed rating against Match me, over games 11 to 50 of many careers.
    static double scoreAgainstMatchMe(const GameKind& kind, const Ladder& ladder, double rating) {
        constexpr int careers = 30;
        Random random(1);
        double points = 0;
        for (int career = 0; career < careers; ++career) {
            for (std::vector<GameSummary> games; games.size() < 50;) {
                const std::string level = matchingLevel(games, kind, ladder, "Ann");
                const double chance = chanceOfWinning(rating, ladder.ratings.at(level));
                points += games.size() >= 10 ? chance : 0;
                games.push_back(
                    gameOf(kind, ladder, PlayerInfo::computer(level), random.chance(chance)));
            }
        }
        return points / (40 * careers);
    }

private slots:
    // The figures are those of the example in Glickman's description of the system.
    void glickoGivesThePublishedResult() {
        const Rating after =
            ratingAfter({1500, 200}, std::array{RatedGame{{1400, 30}, 1}, RatedGame{{1550, 100}, 0},
                                                RatedGame{{1700, 300}, 0}});
        QVERIFY(std::abs(after.value - 1464.06) < 0.02);
        QVERIFY(std::abs(after.deviation - 151.52) < 0.01);
        QVERIFY(std::abs(after.volatility - 0.05999) < 0.00001);
    }

    void everyLevelHasARatingAboveThatOfTheOneBelow() {
        for (const GameKind* kind : cli::gameKinds()) {
            for (const Ladder& ladder : kind->ladders) {
                QCOMPARE(ladder.ratings.size(), ladder.levels.size());
                QVERIFY(std::ranges::is_sorted(ladder.levels, {}, [&](const std::string& level) {
                    return ladder.ratings.at(level);
                }));
            }
        }
    }

    void aRatingSettlesNearThePlayersStrength() {
        const Ladder& ladder = pente::kind().ladders.front();
        const double truth = ladder.ratings.at("club");
        Random random(2);
        std::vector<GameSummary> games;
        while (games.size() < 150) {
            const std::string level = penteMatch(games);
            games.push_back(pente(PlayerInfo::computer(level),
                                  random.chance(chanceOfWinning(truth, ladder.ratings.at(level)))));
        }
        const Rating rating = penteRatings(games, "Ann").back().rating;
        QVERIFY(rating.deviation < 80 && std::abs(rating.value - truth) < 2 * rating.deviation);
    }

    void onlyRatedGamesMoveARating() {
        std::vector<GameSummary> games;
        for (const Standing standing :
             {Standing::Friendly, Standing::Assisted, Standing::Practice, Standing::Imported})
            games.emplace_back(pente(PlayerInfo::computer("club"), true)).standing = standing;
        QVERIFY(penteRatings(games, "Ann").empty());
        games.push_back(pente(PlayerInfo::computer("club"), true));
        QCOMPARE(penteRatings(games, "Ann").size(), 1U);
    }

    void matchMePicksOnlyALevelThatCanBeBeaten() {
        const GameKind& kind = morpion::kind();
        const Ladder& small = kind.ladderFor("3x3");
        std::vector games(9, gameOf(kind, small, PlayerInfo::computer("medium"), true));
        QCOMPARE(matchingLevel(games, kind, small, "Ann"), "medium");
        for (int draw = 0; draw < 5; ++draw)
            games.emplace_back(games.front()).outcome = Outcome::Draw;
        QCOMPARE(matchingLevel(games, kind, small, "Ann"), "easy");
    }

    void matchMeFollowsAssistedGamesAndIgnoresEasyWins() {
        QCOMPARE(penteMatch({}), "novice");
        std::vector games{pente(PlayerInfo::computer("novice"), true)};
        games[0].standing = Standing::Assisted;
        QCOMPARE(penteMatch(games), "pupil");
        games.push_back(games[0]);
        QCOMPARE(penteMatch(games), "pupil");
    }

    void anyPlayerWinsAboutHalfTheirGamesAgainstMatchMe() {
        for (const GameKind* kind : cli::gameKinds()) {
            for (const Ladder& ladder : kind->ladders) {
                std::vector<double> scores;
                int below = ladder.ratings.at(ladder.levels.front());
                for (const std::string& level : ladder.levels) {
                    // No level that can be beaten would hold a perfect player to half their games.
                    if (level == ladder.unbeatable)
                        continue;
                    const int rating = ladder.ratings.at(level);
                    scores.push_back(scoreAgainstMatchMe(*kind, ladder, rating));
                    scores.push_back(scoreAgainstMatchMe(*kind, ladder, (rating + below) / 2.0));
                    below = rating;
                }
                const auto [lowest, highest] = std::ranges::minmax(scores);
                qInfo("%s: from %.1f%% to %.1f%%", ladder.name.english().c_str(), 100 * lowest,
                      100 * highest);
                QVERIFY(lowest > 0.4 && highest < 0.6);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RatingsTest)
#include "tst_ratings.moc"
