#include "core/game/review.h"
#include "core/game/review_summary.h"
#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/solver.h"
#include "tests/support/games.h"
#include "tests/support/pente.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::pente;
using namespace quadrille::test;

class PenteCoachTest : public QObject {
    Q_OBJECT

    static Judgement judged(const State& state, std::string_view move, double effort = 1) {
        const std::array turns{PlayedMove<State>{seatToMove(state), std::string(move), state,
                                                 *play(state, pentePoint(move))}};
        return reviewGame(turns, {.effort = effort}).moves.front();
    }

    static std::string threatsOf(const State& state) {
        std::vector<std::string> found;
        for (const Threat& mark : threatsOn(state)) {
            const auto [from, to] = std::minmax(mark.span.first, mark.span.last);
            constexpr std::array kinds{"three", "four", "exposed"};
            found.push_back(join({mark.colour == Colour::First ? "white" : "black",
                                  kinds.at(static_cast<int>(mark.kind)), formatMove({}, from),
                                  formatMove({}, to)},
                                 " "));
        }
        return join(found, ", ");
    }

private slots:
    void theOverlayFindsEachThreatOnce() {
        QCOMPARE(threatsOf(pentePosition("D4 E4 F4", "D9 E9 G9")),
                 "white three D4 F4, black three D9 G9");
        QCOMPARE(threatsOf(pentePosition("D4 E4 F4 G4", "D9 E10 G12 H13")),
                 "white four D4 G4, black four H13 D9");
        QCOMPARE(threatsOf(pentePosition("D4 E4 D10", "C4 D8 D9")),
                 "white exposed D4 E4, black exposed D9 D8");
        QCOMPARE(threatsOf(pentePosition("D4 E4 F4 A10 B10 C10", "C4")), "");
        QCOMPARE(threatsOf(pentePosition("D4 E4 F4", "B4 H4")), "");
        QCOMPARE(threatsOf(pentePosition("D4 E4 F4 G4", "C4 H4")), "");
    }

    void eachSentenceIsTrue_data() {
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("black");
        QTest::addColumn<int>("capturedByEach");
        QTest::addColumn<QString>("move");
        const auto row = [](const char* sentence, const char* white, const char* black,
                            const char* move, int captured = 0) {
            QTest::newRow(sentence) << white << black << captured << move;
        };
        row("It makes five in a row.", "D4 E4 F4 G4", "C4", "H4");
        row("It makes the winning capture.", "D4", "E4 F4", "G4", 8);
        row("It blocks a four.", "C4", "D4 E4 F4 G4", "H4");
        row("It captures the stones that hold the opponent's four.", "E6", "D4 E4 F4 G4 E5", "E3");
        row("It stops the capture that would have won the game.", "E4 F4", "D4", "G4", 8);
        row("It makes two threats at once.", "D4 E4 F6 F7", "T19", "F4");
        row("It blocks an open three.", "T19", "D4 E4 F4", "G4");
        row("It breaks an open three by a capture.", "E6", "D4 E4 F4 E5", "E3");
        row("It captures a pair.", "D4", "E4 F4", "G4");
        row("It captures 4 stones.", "D4 G7", "E4 F4 G5 G6", "G4");
        row("It makes a four, which must be answered.", "D4 E4 F4", "C4", "G4");
        row("It makes an open three.", "D4 E4", "T19", "G4");
        row("It shields stones that could be captured.", "E4 F4", "D4", "G4");
        row("It threatens a capture.", "T19", "E4 F4", "G4");
        row("It takes a point where the opponent could make an open three.", "T19", "D4 F4", "E4");
        row("It prepares open threes in several directions.", "D4 H6", "K10", "F6");
        row("It prepares an open three.", "D4", "K10", "F6");
        row("It is a quiet move, with no direct threat.", "D4", "C3", "F6");
    }
    void eachSentenceIsTrue() {
        QFETCH(QString, white);
        QFETCH(QString, black);
        QFETCH(int, capturedByEach);
        QFETCH(QString, move);
        const State state = pentePosition(white.toStdString(), black.toStdString(),
                                          {capturedByEach, capturedByEach});
        QCOMPARE(describeMove(state, pentePoint(move.toStdString())).english(),
                 QTest::currentDataTag());
    }

    void aFourWhoseFiveCouldBeBrokenIsNoQuietMove() {
        const GameTree tree = treeAfter(kind(), "K10 A5 L10 L9 L11 A1 M10 A3",
                                        {{rulesKey, "boat"}, {"free-third-move", "yes"}});
        QCOMPARE(describeMove(viewOf<State>(tree), pentePoint("N10")).english(),
                 "It makes a four, though a fifth stone would not win at once.");
    }

    void aHintSaysWhatIsProved() {
        const Hint win = hintFor(pentePosition("D4 E4 F6 F7", "T19"), {});
        QCOMPARE(win.move + ' ' + win.reason.english(), "F4 It wins by force in three moves.");
        QCOMPARE(win.marks.size(), 5U);
        const Hint loss = hintFor(pentePosition("C4", "D4 E4 F4 G4 M10 N10 O10"), {});
        QCOMPARE(loss.move + ' ' + loss.reason.english(),
                 "H4 The game is lost against best play; this lasts longest.");
        QCOMPARE(hintFor({}, {}).reason.english(), "It is the only legal move.");
    }

    void throwingAwayAForcedWinIsAMistakeAtLeast() {
        const Judgement judgement = judged(pentePosition("D4 E4 F6 F7", "M10 N10 O12"), "T1");
        QVERIFY(judgement.verdict >= Verdict::Mistake);
        QCOMPARE(judgement.comment.english(),
                 "There was a forced win in three moves, starting with F4.");
        QCOMPARE(judgement.missedWin, 3);
        QCOMPARE(judgement.line.front(), moveOfLineOn(pentePoint("F4"), Colour::First, 1));
        QCOMPARE(judged(pentePosition("D4 E4 F4 G4", "C4"), "T1").comment.english(),
                 "H4 would have won at once.");
    }

    void aLineMarksTheStonesThatItCaptures() {
        const BoardMarks marks =
            marksOf(pentePosition("D4", "E4 F4"), std::array{pentePoint("G4"), pentePoint("E4")});
        QStringList said;
        for (const BoardMark& mark : marks)
            said << QString::fromStdString(formatMove({}, mark.cell) + ' ' +
                                           mark.description.english());
        said.sort();
        QCOMPARE(said.join(", "), "E4 captured by move 1 of the line, E4 move 2 of the line, F4 "
                                  "captured by move 1 of the line, G4 move 1 of the line");
    }

    void anotherWayToWinIsNoMistake() {
        const State openThree = pentePosition("D4 E4 F4 M10 N10 O10", "L10");
        for (const char* move : {"C4", "G4"})
            QCOMPARE(judged(openThree, move).verdict, Verdict::Best);
        const Judgement slower = judged(openThree, "P10");
        QCOMPARE(slower.verdict, Verdict::Good);
        QVERIFY(slower.comment.english().starts_with("It wins by force in three moves. "));
        QCOMPARE(slower.line.size(), 5U);
        QCOMPARE(judged(pentePosition("D4 E4 F4 G4", "K10"), "T1").verdict, Verdict::Inaccuracy);
    }

    // A proof tries every defence and the search only a few, so with less effort the proof fails
    // first.
    void aWinThatOnlyOutrunsTheProofIsNotCalledThrownAway() {
        const State state = pentePosition("K10 L10 M12 M13 H12 H13", "A1 T19 C3 D3 C16 C17");
        int unproved = 0;
        for (const char* slowerWin : {"K12", "J11", "G13"})
            for (const double effort : {0.2, 0.14, 0.1, 0.07, 0.05}) {
                const Judgement judgement = judged(state, slowerWin, effort);

                if (judgement.comment == seemsToWin()) {
                    QVERIFY(judgement.verdict <= Verdict::Good);
                    QCOMPARE(judgement.missedWin, 0);
                    ++unproved;
                }
            }
        QVERIFY(unproved > 0);
    }

    void allowingAForcedWinIsAMistakeAtLeastUnlessItWasComing() {
        const Judgement careless = judged(pentePosition("K10 K12 M10", "D4 E4 F4"), "T1");
        QVERIFY(careless.verdict >= Verdict::Mistake);
        QVERIFY(careless.comment.english().starts_with("It allows a forced win in two moves."));
        QCOMPARE(judged(pentePosition("C4 K10 K12 M10", "D4 E4 F4 G4"), "T1").comment.english(),
                 "It lets the opponent win at once. H4 was better.");
        for (const char* block : {"C4", "H4"})
            QVERIFY(judged(pentePosition("K10", "D4 E4 F4 G4"), block)
                        .comment.english()
                        .starts_with("The opponent wins by force in one move"));
        const Judgement doomed = judged(pentePosition("K10", "D4 E4 F4 G4"), "T1");
        QCOMPARE(doomed.verdict, Verdict::Good);
        QCOMPARE(doomed.comment.english(),
                 "The opponent wins by force in one move, and no better defence was found.");
        QCOMPARE(judged(pentePosition("C4", "D4 E4 F4 G4 M10 N10 O10"), "T1").comment.english(),
                 "The game was already lost. The opponent now wins in one move, and after H4 it "
                 "took longer.");
    }

    void noMoveRaisesItsOwnPlayersChances() {
        const GameTree tree = treeAfter(
            kind(),
            "K10 H10 N10 K8 L12 J9 L7 M10 M11 K13 O11 G11 F12 N11 L9 M8 L8 M9 L6 J11 L5 P12 L4");
        const Review review = reviewOf(tree, {.effort = 0.2});
        for (std::size_t index = 1; index < review.moves.size(); ++index) {
            const double rise = review.moves[index].standing - review.moves[index - 1].standing;
            QVERIFY2((index % 2 == 0 ? rise : -rise) < 1e-9,
                     qPrintable(QString::number(index + 1)));
        }
        QVERIFY(std::abs(review.moves[11].standing - review.moves[12].standing) < 0.02);
    }

    void whatIsOfferedForAMistakeDoesNotLoseByForce() {
        int mistakes = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            GameTree tree = treeAfter(kind(), "");
            while (!tree.isOver())
                QVERIFY(tree.play(moveBy(tree, "apprentice", {100 * seed + tree.ply()})));
            const Review review = reviewOf(tree, {.effort = 0.2});
            for (std::size_t index = 0; index < review.moves.size(); ++index) {
                if (review.moves[index].verdict < Verdict::Mistake)
                    continue;
                ++mistakes;
                const auto offered =
                    tree.positionAt(tree.nodeAt(index))->play(review.moves[index].best);
                QVERIFY(!engine::solve(offered->position->viewOfMover<State>(), {.nodes = 20'000}));
            }
        }
        QVERIFY(mistakes > 2);
    }

    void theSummaryIsAboutTheHumansPlay() {
        const GameTree tree = treeAfter(kind(), "K10 L9 N10 L11 M10 A1 L10 J10 O10");
        const Review review = reviewOf(tree, {.effort = 0.2});
        QCOMPARE(review.moves.back().standing, 1.0);
        const PlayerInfo level = PlayerInfo::computer("novice");
        const ReviewSummary won = summarise({tree, {PlayerInfo::human(), level}}, review);
        QCOMPARE(won.praise.back().english(), "You found a forced win, and saw it through.");
        QVERIFY(!won.moments.empty());
        for (const ReviewSummary::Moment& moment : won.moments)
            QCOMPARE(tree.node(moment.node).seat, Seat::First);
        const ReviewSummary lost = summarise({tree, {level, PlayerInfo::human()}}, review);
        QCOMPARE(lost.moments.back().node, tree.nodeAt(6));
    }

    void aLossWithoutAMistakeStillHasItsMoment() {
        GameTree tree = *treeAfter(kind(), "").withSetUp("first K10, second D4 E4 F4 G4");
        QVERIFY(tree.play("C4") && tree.play("H4"));
        const ReviewSummary lost = summarise(
            {tree, {PlayerInfo::human(), PlayerInfo::computer("novice")}}, reviewOf(tree));
        QCOMPARE(lost.moments.size(), 1U);
    }

    void aMoveInALostGameIsNeitherBlamedNorPraised() {
        const Judgement judgement = judged(pentePosition("A1", "D4 E4 F4 G4"), "T1");
        QCOMPARE(judgement.verdict, Verdict::Good);
        QVERIFY(judgement.wasLost);
    }

    void aForcedMoveIsAnalysedInDepth() {
        std::stop_source stop;
        AnalysisLines lines;
        const auto report = [&](const AnalysisLines& found) {
            lines = found;
            if (found.front().depth > 6)
                stop.request_stop();
        };
        analyse(pentePosition("C4 K10 N10", "D4 E4 F4 G4"),
                {.report = report, .stop = stop.get_token()});
        QCOMPARE(lines.front().moves.front(), "H4");
        QVERIFY(lines.front().depth > 6);
    }

    void aWinThatTheSearchOnlyImaginesIsTakenBack() {
        // The search prunes the answer to M8, which wins for Black.
        const GameTree tree = treeAfter(
            kind(), "K10 L9 M7 L11 L10 M10 K8 J10 N11 L12 L10 L13 M10 L14 L15 O12 N10 L9 M10 O10");
        std::stop_source stop;
        bool wasImagined = false;
        const auto report = [&](const AnalysisLines& lines) {
            wasImagined = wasImagined || lines.front().chance > 0.9;
            if (wasImagined && lines.front().chance < 0.1)
                stop.request_stop();
        };
        tree.position().analyse({.lines = 1, .report = report, .stop = stop.get_token()});
        QVERIFY(stop.stop_requested());
    }

    void theAnalysisSaysWinOrLossOnlyWithAProof() {
        const auto linesOf = [](const State& state, std::size_t reports) {
            std::stop_source enough;
            AnalysisLines latest;
            analyse(state, {3,
                            [&](const AnalysisLines& lines) {
                                latest = lines;
                                if (--reports == 0)
                                    enough.request_stop();
                            },
                            enough.get_token()});
            return latest;
        };
        const AnalysisLines open = linesOf(pentePosition("K10", "L9"), 5);
        QCOMPARE(open.size(), 3U);
        QVERIFY(open[0].provedIn == 0 && open[0].chance >= open[2].chance && open[0].chance < 1);
        const AnalysisLine win = linesOf(pentePosition("D4 E4 F6 F7", "T19"), 12).front();
        QCOMPARE(win.provedIn, 3);
        QCOMPARE(win.moves.size(), 5U);
        QCOMPARE(linesOf(pentePosition("K10", "D4 E4 F4 G4"), 100).front().provedIn, -1);
    }
};

QTEST_GUILESS_MAIN(PenteCoachTest)
#include "tst_pente_coach.moc"
