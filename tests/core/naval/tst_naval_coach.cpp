#include "core/game/review.h"
#include "core/naval/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// With one ship of three cells on 5 × 5, which has 30 places, every chance can be counted by hand.
class NavalCoachTest : public QObject {
    Q_OBJECT

    static GameTree battle(const std::string& enemy, const std::string& shots) {
        return treeAfter(naval::kind(), "E1-E3 " + enemy + ' ' + shots,
                         {{rulesKey, "custom"}, {"rows", "5"}, {"columns", "5"}, {"fleet", "3"}});
    }

    static std::string hintIn(const GameTree& tree) {
        const Hint hint = naval::kind().hint(tree.position(), {});
        return hint.move + ' ' + hint.reason.english();
    }

private slots:
    void aHintGivesTheOdds() {
        QCOMPARE(hintIn(battle("A1-A3", "")), "C3 A ship is here 20% of the time.");
        QCOMPARE(hintIn(battle("A1-A3", "A1 A5 B1 B5")), "A2 A ship is certainly here.");
    }

    void aHintDoesNotDependOnTheHiddenFleet() {
        const auto against = [](const char* fleet) {
            return hintIn(treeAfter(naval::kind(), std::string(topFleet) + ' ' + fleet + " B7 B7"));
        };
        QCOMPARE(against(topFleet), against(otherFleet));
    }

    void theMapAgreesWithTheExactOdds() {
        const GameTree tree = treeAfter(naval::kind(), std::string(topFleet) + ' ' + otherFleet);
        const BoardMarks marks = naval::kind().overlay(tree.position(), {});
        QCOMPARE(marks.size(), 100U);
        QVERIFY(std::abs(marks[0].number - 15.2) < 1.5 && std::abs(marks[4].number - 23.5) < 1.5);
    }

    void onlyAProofMakesAShipCertain() {
        const GameTree tight = treeAfter(
            naval::kind(), "", {{rulesKey, "custom"}, {"fleet", "5,5,5,4,4,4,3,3,3,2,2,2,1"}});
        const BoardMarks marks = naval::kind().overlay(tight.position(), {});
        QCOMPARE(marks.size(), 100U);
        int total = 0;
        for (const BoardMark& mark : marks) {
            QVERIFY(mark.number > 0 && mark.number < 100);
            total += mark.number;
        }
        // The fleet has 43 cells.
        QVERIFY2(std::abs(total - 4300) < 200, QByteArray::number(total));

        const std::string fleets = std::string(topFleet) + ' ' + topFleet;
        QCOMPARE(hintIn(treeAfter(naval::kind(), fleets + " A1 J10 B1 J9")),
                 "A2 A ship is certainly here.");
    }

    void likeCellsGetLikeOddsWhereSamplesAreFew() {
        const GameTree tree = treeAfter(naval::kind(), "",
                                        {{rulesKey, "custom"},
                                         {"rows", "20"},
                                         {"columns", "20"},
                                         {"diagonal", "yes"},
                                         {"fleet", "6,6,6,5,5,5,4,4,4,3,3,3,2,2,2,1,1,1,1,1"}});
        const BoardMarks marks = naval::kind().overlay(tree.position(), {});
        QCOMPARE(marks.size(), 400U);
        for (std::size_t index = 0; index < marks.size(); ++index)
            QVERIFY(std::abs(marks[index].number - marks[399 - index].number) <= 1);
    }

    void likeShotsGetLikeVerdicts() {
        for (const char* shot : {"A5", "A6", "E1", "F1", "J5", "J6", "E10", "F10"}) {
            const GameTree tree =
                treeAfter(naval::kind(), std::string(topFleet) + ' ' + otherFleet + ' ' + shot);
            QCOMPARE(reviewOf(tree).moves.back().verdict, Verdict::Best);
        }
    }

    void aShotIsJudgedOnWhatWasKnown() {
        const Review lucky = reviewOf(battle("A1-A3", "A1 C3"));
        const Review unlucky = reviewOf(battle("C1-C3", "A1 C3"));
        QCOMPARE(lucky.moves[2].verdict, Verdict::Mistake);
        QCOMPARE(unlucky.moves[2].verdict, Verdict::Mistake);
        QCOMPARE(lucky.moves[2].comment.english(),
                 "A lucky hit: the chance was 7%. C3 had a 20% chance of a hit.");
        QCOMPARE(lucky.summaries.first->english(), "You could aim better.");
        QCOMPARE(lucky.moves[3].verdict, Verdict::Best);
        QCOMPARE(lucky.moves[3].comment.english(), "A miss, on a chance of 20%.");
        QCOMPARE(lucky.summaries.second->english(), "You aimed very well.");
    }

    void aHopelessShotIsABlunder() {
        const Review review = reviewOf(battle("A1-A3", "A1 C3 A2 C3 E5"));
        QCOMPARE(review.moves[4].comment.english(), "A hit, on a chance of 50%.");
        for (const int index : {5, 6}) {
            QCOMPARE(review.moves[index].verdict, Verdict::Blunder);
            QVERIFY(review.moves[index].comment.english().starts_with(
                "Nothing new could be hit there."));
        }
    }
};

QTEST_GUILESS_MAIN(NavalCoachTest)
#include "tst_naval_coach.moc"
