#include "core/base/strings.h"
#include "core/game/review.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class SetUpTest : public QObject {
    Q_OBJECT

private slots:
    void aHeadStartKeepsTheOpeningForEveryLevelAndTheCoach() {
        const GameKind& kind = pente::kind();
        for (const char* rules : {"pente", "small", "g-pente", "swap2"})
            for (const char* level : {"novice", "magazine", "club", "master"}) {
                GameTree game = *GameTree::start(kind, {{rulesKey, rules}})
                                     ->withSetUp(kind.headStart->setUpFor(Seat::Second));
                QCOMPARE(static_cast<bool>(game.position().play("A1")),
                         std::string(rules) == "swap2");
                while (game.ply() < 4) {
                    if (std::string(level) == "master" && game.ply() % 2 == 0)
                        QVERIFY2(game.position().play(kind.hint(game.position(), {}).move), rules);
                    QVERIFY2(game.play(moveBy(game, level, {1, {std::chrono::milliseconds(5)}})),
                             level);
                }
            }
        QVERIFY(!GameTree::start(kind)->withSetUp("first K10, usual opening"));
    }

    void theOpeningRulesDoNotApply() {
        for (const char* rules : {"pente", "swap2"}) {
            GameTree tree = *treeAfter(pente::kind(), "", {{rulesKey, rules}})
                                 .withSetUp("first K10, turn second");
            QCOMPARE(tree.position().toMove(), Seat::Second);
            for (const std::string_view move : words("A1 K11 K9 L10 L9"))
                QCOMPARE(errorOf(tree.play(move)), "");
            QCOMPARE(tree.position().toMove(), Seat::First);
        }
    }

    void everyLevelAndTheCoachPlayOnFromAnOccupiedCentre() {
        for (const auto& [kind, rules, setUp] :
             {std::tuple{&pente::kind(), "pente", "first K10, second K11"},
              {&morpion::kind(), "five", "second H8"},
              {&morpion::kind(), "3x3", "second B2"}}) {
            GameTree tree = *treeAfter(*kind, "", {{rulesKey, rules}}).withSetUp(setUp);
            for (const Choice& level : kind->levels)
                QCOMPARE(errorOf(tree.position().play(
                             moveBy(tree, level.id, {.budget = {std::chrono::milliseconds(20)}}))),
                         "");
            QVERIFY(tree.play(kind->hint(tree.position(), {}).move));
            QCOMPARE(reviewOf(tree, {.effort = 0.02}).moves.size(), 1U);
        }
    }

    void capturesCountFromThoseGiven() {
        GameTree tree =
            *treeAfter(pente::kind(), "").withSetUp("first J10, second K10 L10, captured 8 0");
        QCOMPARE(moveBy(tree, "magazine"), "M10");
        QVERIFY(tree.play("M10"));
        QCOMPARE(tree.endReason(), "captures");
    }
};

QTEST_GUILESS_MAIN(SetUpTest)
#include "tst_set_up.moc"
