#include "core/arena/series.h"
#include "core/formats/record_text.h"
#include "core/game/review.h"
#include "core/naval/notation.h"
#include "tests/support/games.h"
#include "tests/support/naval.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::naval;
using namespace quadrille::test;

class NavalSalvoTest : public QObject {
    Q_OBJECT

    static GameTree after(const std::string& salvos) {
        return treeAfter(kind(), join({topFleet, otherFleet, salvos}, " "), {{"salvo", "yes"}});
    }

private slots:
    void aTurnIsOneShotForEachShipAfloat() {
        GameTree tree = after("");
        QCOMPARE(errorOf(tree.play("A1")), "This salvo has 6 shots, joined as in B7+D2.");
        QCOMPARE(errorOf(tree.play("A1+A2+A3+A4+A5+a1")), "A1 is twice in the salvo.");
        QVERIFY(tree.play("j1+J2+A1+A2+J6+A3"));
        QCOMPARE(tree.position().answer(Seat::Second), "hit+J1-J2+miss+miss+hit+miss");
        QCOMPARE(errorOf(tree.play("B1+B2+B3+B4+B5+B6")),
                 "This salvo has 5 shots, joined as in B7+D2.");
        QVERIFY(tree.play("B1+B2+B3+B4+B5"));
        QCOMPARE(errorOf(treeAfter(kind(), join({topFleet, otherFleet}, " ")).play("A1+A2")),
                 "This turn has one shot.");
    }

    void aHitEarnsNoShotBesideIt() {
        const GameTree tree =
            treeAfter(kind(), join({topFleet, otherFleet, "J6+J7+J8+J9+H7+H8"}, " "),
                      {{"salvo", "yes"}, {"extra-shot", "yes"}});
        QCOMPARE(tree.position().toMove(), Seat::Second);
    }

    void answersFromAnotherMachineAreChecked() {
        GameTree tree = treeAfter(kind(), join({topFleet, "sealed"}, " "), {{"salvo", "yes"}});
        QCOMPARE(errorOf(tree.play("A1+A2+C1+E1+G1+I1=hit+miss")), "Each shot needs one answer.");
        QVERIFY(errorOf(tree.play("A1+A2+C1+E1+G1+I1=miss+A1-A2+miss+miss+miss+miss"))
                    .contains("contradicts"));
        QVERIFY(tree.play("A1+A2+C1+E1+G1+I1=hit+A1-A2+miss+miss+miss+miss"));
        QCOMPARE(parseRecord(formatRecord({tree}), {&kind()})->tree.moves(), tree.moves());
    }

    void everyLevelFinishesAGameThatCanBeSaved() {
        Random random(1);
        for (OptionValues options :
             std::vector<OptionValues>{{{rulesKey, "paper"}},
                                       {{rulesKey, "international"}, {"diagonal", "yes"}},
                                       {{rulesKey, "custom"},
                                        {"rows", "5"},
                                        {"columns", "5"},
                                        {"touching", "yes"},
                                        {"fleet", "3,3,2,2,2,1,1,1,1"}}}) {
            options["salvo"] = "yes";
            for (const Choice& level : kind().levels) {
                GameTree tree = *GameTree::start(kind(), options);
                const Contender player{kind().strategies.at(level.id)};
                QCOMPARE(errorOf(playOut(tree, {&player, &player}, random)), "");
                QCOMPARE(parseRecord(formatRecord({tree}), {&kind()})->tree.moves(), tree.moves());
            }
        }
    }

    void theAdmiralSpreadsItsShotsAndBeatsTheCaptain() {
        const Salvo first = *parseSalvo({10, 10}, moveBy(after(""), "admiral"));
        for (const Cell cell : first)
            QCOMPARE(std::ranges::count_if(first,
                                           [&](Cell other) {
                                               return other == cell + across ||
                                                      other == cell + down;
                                           }),
                     0);
        const auto score = playSeries(
            {kind().strategies.at("admiral"), kind().strategies.at("captain"),
             [](Random&) { return *GameTree::start(kind(), {{"salvo", "yes"}}); }, 200, 1, 1},
            [](const Score&) { return true; });
        QVERIFY(score->share() > 0.6);
    }

    void theCoachAdvisesAndJudgesWholeSalvos() {
        GameTree tree =
            after("A1+A2+B1+A10+A9+J10 B1+B2+B3+B4+B5+B6 A1+A2+B1+A10+A9+A5 D1+D2+D3+D4+D5+D6");
        const Hint hint = kind().hint(tree.position(), {});
        QCOMPARE(hint.marks.size(), 6U);
        QVERIFY(hint.move.find("J9") != std::string::npos && tree.play(hint.move));
        const Review review = reviewOf(tree, {});
        QVERIFY(review.moves[4].verdict >= Verdict::Mistake);
        QVERIFY(review.moves[4].comment.english().starts_with(
            "Hits: 0 out of 6. The odds were better on"));
        QCOMPARE(review.moves[6].verdict, Verdict::Best);
    }
};

QTEST_GUILESS_MAIN(NavalSalvoTest)
#include "tst_naval_salvo.moc"
