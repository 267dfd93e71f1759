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
