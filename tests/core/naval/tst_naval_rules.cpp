#include "core/naval/game.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"
#include "tests/support/games.h"
#include "tests/support/naval.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::naval;
using namespace quadrille::test;

class NavalRulesTest : public QObject {
    Q_OBJECT

    static GameTree battle(const std::string& shots, const char* enemy = otherFleet) {
        return treeAfter(kind(), std::string(topFleet) + ' ' + enemy + ' ' + shots);
    }
    static Chart enemyChart(const std::string& shots) {
        return test::viewOf<View>(battle(shots)).enemy;
    }

private slots:
    void aBadFleetIsRefused_data() {
        QTest::addColumn<QString>("lastShip");
        QTest::addColumn<QString>("reason");
        QTest::newRow("overlap") << "A5-A6" << "overlap";
        QTest::newRow("side") << "A6-A7" << "touch";
        QTest::newRow("corner") << "B6-B7" << "touch";
        QTest::newRow("length") << "A8-A10" << "5, 4, 3, 3, 2, 2";
        QTest::newRow("extra ship") << "A9-A10,J9-J10" << "5, 4, 3, 3, 2, 2";
        QTest::newRow("diagonal") << "A9-B10" << "across or down";
        QTest::newRow("off the chart") << "A10-A11" << "on the chart";
    }
    void aBadFleetIsRefused() {
        QFETCH(QString, lastShip);
        QFETCH(QString, reason);
        const QString fleet = QString(topFleet).replace("A9-A10", lastShip);
        QVERIFY(errorOf(treeAfter(kind(), "").play(fleet.toStdString())).contains(reason));
    }

    void internationalShipsMayTouch() {
        QVERIFY(treeAfter(kind(), "", {{rulesKey, "international"}})
                    .play("A1-A5,B1-B4,C1-C3,D1-D3,E1-E2"));
    }

    void placingAndFiringComeInOrder() {
        QVERIFY(!treeAfter(kind(), topFleet).play("A1"));
        QVERIFY(!battle("").play(topFleet));
    }

    void answersAreMissHitAndSunk() {
        QCOMPARE(enemyChart("A1").lastShots().front().answer.kind, Answer::Kind::Miss);
        QCOMPARE(enemyChart("J1").lastShots().front().answer.kind, Answer::Kind::Hit);
        const Chart sunk = enemyChart("J1 J10 J2");
        QCOMPARE(formatShip(sunk.lastShots().front().answer.wreck), "J1-J2");
        QCOMPARE(sunk.afloat(), (std::vector{5, 4, 3, 3, 2}));
        QVERIFY(sunk.isRuledOut({8, 2}));
        QVERIFY(!sunk.isRuledOut({7, 2}));
    }

    void aRepeatCostsTheTurnAndSinksNothing() {
        QCOMPARE(enemyChart("J1 J10 J1").lastShots().front().answer.kind, Answer::Kind::Hit);
        const Chart again = enemyChart("J1 J10 J2 J10 J1");
        QCOMPARE(again.lastShots().front().answer.kind, Answer::Kind::Sunk);
        QCOMPARE(again.wrecks().size(), 1U);
        QCOMPARE(battle("J1").position().toMove(), Seat::Second);
    }

    void viewsAreEqualWhenOnlyTheSecretsDiffer() {
        const char* moved = "J6-J10,H7-H10,F8-F10,D8-D10,A7-B7,I1-J1";
        const GameTree one = battle("J1 A1 E5 B2");
        const GameTree other = battle("J1 A1 E5 B2", moved);
        QCOMPARE(test::viewOf<View>(one), test::viewOf<View>(other));
        QVERIFY(test::viewOf<View>(one, Seat::Second) != test::viewOf<View>(other, Seat::Second));
    }

    void randomFleetsAreUniform() {
        const Rules french = navalRules("french");
        Random random(1);
        constexpr int draws = 10'000;
        Grid<double> share(french.sea);
        for (int draw = 0; draw < draws; ++draw)
            for (const Ship& ship : *randomFleet(french, random))
                for (const Cell cell : ship.cells())
                    share[cell] += 1.0 / draws;
        // The exact values, give or take three standard errors.
        QVERIFY(std::abs(share[{0, 0}] - 0.152031) < 0.011);
        QVERIFY(std::abs(share[{0, 4}] - 0.235285) < 0.013);
    }

    void aTightFleetIsPlacedAndAnImpossibleOneRefused() {
        Random random(1);
        for (const Rules& tight :
             {Rules{{5, 5}, {5, 5, 5}, false}, Rules{{6, 6}, std::vector(18, 2), true},
              Rules{{9, 9}, std::vector(25, 1), false}})
            QVERIFY(checkFleet(tight, *randomFleet(tight, random)));
        QCOMPARE(errorOf(checkRules({{5, 5}, {5, 4, 3, 3, 2}, false})),
                 "This fleet does not fit on 5 × 5.");
        QVERIFY(!checkRules({{21, 5}, {2}, false}));
        QVERIFY(!checkRules({{5, 5}, {0}, false}));
    }

    void theSearchForAPackingCanBeStopped() {
        std::stop_source stopped;
        stopped.request_stop();
        const Rules tight{{7, 7}, {4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}, true};
        QVERIFY(!checkRules(tight, stopped.get_token()));
        QVERIFY(checkRules(tight));
        Random random(1);
        QVERIFY(checkFleet(tight, *randomFleet(tight, random, stopped.get_token())));
        QVERIFY(checkFleet(tight, quickRandomFleet(tight, random)));
    }

    void trueAnswersAreNeverCalledImpossible() {
        Random random(2);
        for (int game = 0; game < 40; ++game) {
            const Rules rules = navalRules(game % 2 == 0 ? "french" : "international");
            const Fleet fleet = *randomFleet(rules, random);
            for (Chart chart(rules); !chart.afloat().empty();) {
                const Cell target{random.below(10), random.below(10)};
                QCOMPARE(errorOf(chart.recordIfPossible({target, answerTo(target, fleet, chart)})),
                         "");
            }
        }
    }

    void falseAnswersAreRefused() {
        const Chart chart = enemyChart("J1 A1 J2 A2 E5 A3 J6");
        const auto accepts = [&](Cell target, const Answer& answer) {
            return static_cast<bool>(Chart(chart).recordIfPossible({target, answer}));
        };
        QVERIFY(!accepts({4, 4}, {Answer::Kind::Hit}));
        QVERIFY(!accepts({8, 0}, {Answer::Kind::Hit}));
        QVERIFY(!accepts({9, 5}, {Answer::Kind::Miss}));
        QVERIFY(!accepts({9, 6}, {Answer::Kind::Sunk, {{9, 5}, across, 3}}));
        QVERIFY(accepts({9, 6}, {Answer::Kind::Sunk, {{9, 5}, across, 2}}));
    }
};

QTEST_GUILESS_MAIN(NavalRulesTest)
#include "tst_naval_rules.moc"
