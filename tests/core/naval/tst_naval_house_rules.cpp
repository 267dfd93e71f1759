#include "core/arena/series.h"
#include "core/naval/random_fleet.h"
#include "tests/support/games.h"
#include "tests/support/naval.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::naval;
using namespace quadrille::test;

class NavalHouseRulesTest : public QObject {
    Q_OBJECT

    static OptionValues randomHouseRules(Random& random, unsigned switches) {
        const auto answer = [&](unsigned bit) { return (switches & bit) != 0 ? "yes" : "no"; };
        const int longest = random.chance(0.2) ? 16 : 6;
        std::vector<int> fleet(1 + random.below(8));
        std::ranges::generate(fleet, [&] { return 1 + random.below(6); });
        return {{rulesKey, "custom"},
                {"rows", std::to_string(5 + random.below(longest))},
                {"columns", std::to_string(5 + random.below(longest))},
                {"fleet", formatNumbers(fleet)},
                {"touching", answer(1)},
                {"diagonal", answer(2)},
                {"extra-shot", answer(4)}};
    }

private slots:
    void everyLevelFinishesUnderEveryCombination() {
        Random random(1);
        for (unsigned played = 0; played < 32;) {
            const auto start = GameTree::start(kind(), randomHouseRules(random, played % 8));
            if (!start)
                continue;
            ++played;
            for (const Choice& level : kind().levels) {
                const Contender player{kind().strategies.at(level.id)};
                Record record{*start, {}};
                QCOMPARE(errorOf(playOut(record.tree, {&player, &player}, random)), "");
                const Chart chart = test::viewOf<View>(record.tree).enemy;
                if (level.id != "deckhand")
                    QCOMPARE(chart.shotCount(),
                             chart.marks().size().area() - chart.marks().count(Mark::Unknown));
                if (level.id == "admiral")
                    QCOMPARE(parseRecord(formatRecord(record), {&kind()})->tree.options(),
                             start->options());
            }
        }
    }

    void onlyANewHitEarnsAnotherShot() {
        GameTree tree =
            treeAfter(kind(), std::string(topFleet) + ' ' + otherFleet, {{"extra-shot", "yes"}});
        for (const auto& [shot, next] : {std::pair{"J1", Seat::First},
                                         {"J2", Seat::First},
                                         {"J2", Seat::Second},
                                         {"A1", Seat::Second},
                                         {"B1", Seat::First}}) {
            QVERIFY(tree.play(shot));
            QCOMPARE(tree.position().toMove(), next);
        }
    }

    void diagonalShipsNeedTheRuleAndNeverCross() {
        OptionValues options{{rulesKey, "custom"}, {"fleet", "3,2"}, {"touching", "yes"}};
        QCOMPARE(errorOf(treeAfter(kind(), "", options).play("A1-C3,E2-F1")),
                 "Ships must lie across or down.");
        options["diagonal"] = "yes";
        QVERIFY(treeAfter(kind(), "", options).play("A1-C3,E2-F1"));
        QCOMPARE(errorOf(treeAfter(kind(), "", options).play("A1-C3,A2-B1")),
                 "Ships may not overlap.");
        QCOMPARE(errorOf(treeAfter(kind(), "", options).play("A2-C4,B4-C3")),
                 "Ships may not overlap.");
        QVERIFY(treeAfter(kind(), "", options).play("A1-C3,C4-D3"));
    }

    void badHouseRulesAreRefusedWithTheReason() {
        const auto reason = [](OptionValues options) {
            options[rulesKey] = "custom";
            return errorOf(GameTree::start(kind(), options));
        };
        QCOMPARE(reason({{"rows", "21"}}), "Rows: a number from 5 to 20 is needed.");
        QVERIFY(reason({{"fleet", "7,2"}}).contains("from 1 to 6"));
        QVERIFY(reason({{"fleet", ""}}).contains("at least one"));
        QVERIFY(reason({{"diagonal", "perhaps"}}).contains("yes, no"));
        QCOMPARE(reason({{"rows", "5"}, {"columns", "5"}, {"fleet", "6"}}),
                 "This fleet does not fit on 5 × 5.");
        // Their area would fit, but bars of four cannot tile this square.
        QVERIFY(reason({{"fleet", formatNumbers(std::vector(25, 4))}, {"touching", "yes"}})
                    .contains("10 × 10"));
    }

    void tightFleetsArePlacedInManyWays() {
        Random random(2);
        for (const Rules& tight :
             {Rules{{7, 7}, {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, false},
              Rules{{20, 20}, std::vector(28, 6), false}, Rules{{10, 10}, std::vector(20, 5), true},
              Rules{{8, 7}, {5, 4, 3, 3, 2, 2}, false}}) {
            QCOMPARE(errorOf(checkRules(tight)), "");
            std::vector<Fleet> fleets(4);
            std::ranges::generate(fleets, [&] { return *randomFleet(tight, random); });
            for (const Fleet& fleet : fleets)
                QVERIFY(checkFleet(tight, fleet));
            QVERIFY(!std::ranges::is_permutation(fleets[0], fleets[1]) ||
                    !std::ranges::is_permutation(fleets[2], fleets[3]));
        }
    }
};

QTEST_GUILESS_MAIN(NavalHouseRulesTest)
#include "tst_naval_house_rules.moc"
