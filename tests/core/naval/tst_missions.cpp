#include "core/naval/game.h"
#include "core/naval/islands.h"
#include "core/naval/missions.h"
#include "core/naval/notation.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::naval;
using namespace quadrille::test;

/// Islands, set-ups, and the missions that are made of them.
class MissionsTest : public QObject {
    Q_OBJECT

    struct Ending {
        bool isWon;
        int stars;
    };

    static Ending playAs(const std::string& level, const Mission& mission, std::uint64_t seed) {
        const Exercise exercise = mission.exercise(seed);
        for (GameTree game = exercise.tree;;) {
            std::ignore = game.play(moveBy(game, level, {seed * 1000 + game.ply()}));
            const Response response = exercise.respond(game, {});
            if (!response.reply.empty())
                std::ignore = game.play(response.reply);
            if (response.kind == Response::Kind::Over)
                return {game.outcome() == Outcome::FirstWins, response.stars};
        }
    }

    static Result<GameTree> smallSeaWith(const char* setUp) {
        return GameTree::start(kind(), {{rulesKey, "small"}})->withSetUp(setUp);
    }

private slots:
    void theIslandsOfTheHouseRuleNeverMove() {
        QCOMPARE(formatSalvo(islandsIn({10, 10}), " "), "B4 C4 C5 C9 E1 F7 F8 G7 H3 H4 J8");
        QCOMPARE(formatSalvo(islandsIn({6, 6}), " "), "B4 C4 C5 E1");
        QCOMPARE(islandsIn({20, 20}).size(), 44U);
    }

    void everyLevelAndTheCoachKeepOffTheIslands() {
        for (const Choice& level : kind().levels)
            for (const char* houseRule : {"islands", "salvo", "diagonal"}) {
                GameTree game = *GameTree::start(
                    kind(), {{rulesKey, "small"}, {"islands", "yes"}, {houseRule, "yes"}});
                while (!game.isOver()) {
                    if (game.ply() == 4)
                        QVERIFY(game.position().play(kind().hint(game.position(), {}).move));
                    QVERIFY2(game.play(moveBy(game, level.id, {game.ply()})), level.id.c_str());
                }
            }
        for (const Choice& rules : kind().options.front().choices)
            QVERIFY(GameTree::start(kind(), {{rulesKey, rules.id}, {"islands", "yes"}}));
    }

    void landTakesNoShipNoShotAndNoOdds() {
        GameTree game = *GameTree::start(kind(), {{rulesKey, "small"}, {"islands", "yes"}});
        QCOMPARE(game.play("B2-B4,F1-F2,F5-F6").error().english(),
                 "A ship cannot lie on an island.");
        QVERIFY(game.play("B1-B3,F1-F2,F5-F6"));
        QVERIFY(game.play("B1-B3,F1-F2,F5-F6"));
        QCOMPARE(game.play("B4").error().english(), "B4 is an island.");
        QCOMPARE(kind().overlay(game.position(), {}).size(), 32U);
    }

    void anExtraShipMustBePlacedAndSunk() {
        GameTree game = *smallSeaWith("extra second");
        QVERIFY(game.play("A1-A3,C1-C2,E1-E2"));
        QVERIFY(!game.play("A1-A3,C1-C2,E1-E2"));
        QVERIFY(game.play("A1-A3,C1-C2,E1-E2,E5-E6"));
        while (!game.isOver())
            QVERIFY(game.play(
                moveBy(game, game.position().toMove() == Seat::First ? "admiral" : "deckhand",
                       {game.ply()})));
        QCOMPARE(game.position().view<View>(Seat::First).enemy.wrecks().size(), 4U);
    }

    void aHuntEndsWithItsShots() {
        GameTree game = *smallSeaWith("hunt 2, second A1-A3 C1-C2 E1-E2, fired second A1 F6");
        QVERIFY(game.play("A2"));
        QVERIFY(game.play("A3"));
        QCOMPARE(game.outcome(), Outcome::SecondWins);
        QCOMPARE(game.endReason(), "out of shots");
        QCOMPARE(game.position().view<View>(Seat::First).enemy.shotCount(), 2);
    }

    void aSetUpThatMakesNoSenseIsRefused() {
        for (const char* text :
             {"hunt", "hunt 0, second A1-A3 C1-C2 E1-E2", "second A1-A3 C1-C2 E1-E2",
              "first A1-A3 C1-C2 E1-E2", "hunt, second A1-A3", "fired first A1", "islands Z9",
              "islands A1, hunt, second A1-A3 C1-C2 E1-E2", "extra", "third A1-A3",
              "hunt, second A1-A3 C1-C2 E1-E2, islands F6",
              "hunt, second A1-A3 C1-C2 E1-E2, fired second A1 A2 A3 C1 C2 E1 E2"})
            QVERIFY2(!smallSeaWith(text), text);
    }

    void eachMissionShowsItsMapAndHidesItsShipsAnew() {
        std::set<std::string> ids;
        for (const Mission& mission : missions()) {
            ids.insert(mission.id);
            std::set<std::string> setUps;
            for (std::uint64_t seed = 1; seed <= 12; ++seed) {
                const GameTree game = mission.exercise(seed).tree;
                const Grid<Mark> marks = game.position().view<View>(Seat::First).enemy.marks();
                QVERIFY(marks.cellsHolding(Mark::Land) == mission.cellsShowing('#'));
                QVERIFY(marks.cellsHolding(Mark::Miss) == mission.cellsShowing('o'));
                QVERIFY(marks.cellsHolding(Mark::Hit) == mission.cellsShowing('x'));
                setUps.insert(game.setUp());
            }
            QVERIFY2(setUps.size() >= 3, mission.id.c_str());
        }
        QCOMPARE(ids.size(), 20U);
    }

    void starsFollowAimAndNotLuck() {
        int starsForWildFire = 0;
        for (const Mission& mission : missions()) {
            const Ending aimed = playAs("admiral", mission, 1);
            QVERIFY2(aimed.stars >= 2, mission.id.c_str());
            if (mission.sea().area() < 50) {
                const Ending wild = playAs("deckhand", mission, 1);
                starsForWildFire = std::max(starsForWildFire, wild.stars);
            }
        }
        std::uint64_t unlucky = 1;
        while (playAs("admiral", missions().back(), unlucky).isWon)
            QVERIFY(++unlucky < 20);
        QCOMPARE(playAs("admiral", missions().back(), unlucky).stars, 3);
        QCOMPARE(starsForWildFire, 1);
    }
};

QTEST_GUILESS_MAIN(MissionsTest)
#include "tst_missions.moc"
