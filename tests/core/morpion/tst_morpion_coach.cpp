#include "core/game/review.h"
#include "core/game/review_summary.h"
#include "core/morpion/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class MorpionCoachTest : public QObject {
    Q_OBJECT

private slots:
    void eachHintIsTrue() {
        for (const auto& [moves, expected] :
             {std::pair{"", "B2 It keeps the draw; no move wins by force."},
              {"A1", "B2 It is the only move that keeps the draw."},
              {"A1 B2 A2", "A3 It blocks a line that was about to be completed."},
              {"A1 B1 A2 B2", "A3 It completes a line."},
              {"A1 B1", "B2 It wins by force in three moves."},
              {"A1 B1 B2 C3", "A3 It makes two threats at once."},
              {"A1 B1 B2", "C3 The game is lost against best play; this lasts longest."}}) {
            const Hint hint =
                morpion::kind().hint(treeAfter(morpion::kind(), moves).position(), {});
            QCOMPARE(hint.move + ' ' + hint.reason.english(), expected);
        }
    }

    void theOverlayTellsWhatEachSquareLeadsTo() {
        std::string solved;
        for (const BoardMark& mark :
             morpion::kind().overlay(treeAfter(morpion::kind(), "B2").position(), {}))
            solved += mark.description.english() == "draws" ? 'D' : 'L';
        QCOMPARE(solved, "DLDLLDLD");
    }

    void theReviewFindsEachChangeOfFortune() {
        const GameTree tree = treeAfter(morpion::kind(), "B2 B1 B3 A1 C3 C1");
        const Review review = reviewOf(tree);
        std::string verdicts;
        for (const Judgement& move : review.moves)
            verdicts += std::string(idOf(move.verdict)) + ' ';
        QCOMPARE(verdicts, "best blunder mistake best blunder best ");
        QCOMPARE(review.moves[1].comment.english(),
                 "It allows a forced win in three moves. A3 was better.");
        QCOMPARE(review.moves[4].comment.english(),
                 "It lets the opponent win at once. C1 was better.");
        QCOMPARE(summarise({tree}, review).moments.back().node, tree.nodeAt(5));
    }
};

QTEST_GUILESS_MAIN(MorpionCoachTest)
#include "tst_morpion_coach.moc"
