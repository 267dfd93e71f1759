#include "core/arena/series.h"
#include "core/game/review.h"
#include "core/morpion/ultimate/coach.h"
#include "core/morpion/ultimate/game.h"
#include "core/morpion/ultimate/lesson.h"
#include "core/morpion/ultimate/puzzles.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;
using namespace quadrille::ultimate;

/// The positions go on from the lesson's.
class UltimateCoachTest : public QObject {
    Q_OBJECT

    static GameTree after(const std::string& moves) {
        return treeAfter(kind(), lesson().opening + ' ' + moves);
    }

    static std::string wordsOn(const std::string& moves, const char* move) {
        return describeMove(stateOf(after(moves)), *parseMove(move)).english();
    }

    static GameTree beforeTheWin() { return after("C9 G9 B9 E8 D4 A3"); }

private slots:
    void aReasonSaysWhatAMoveTakesAndWhereItSends() {
        QCOMPARE(wordsOn("", "C8"), "It sends your opponent to a grid with nothing to win.");
        QCOMPARE(wordsOn("", "B9"), "It threatens to win the top left grid. It sends your opponent "
                                    "to a grid with nothing to win.");
        QCOMPARE(wordsOn("C9 G9 B9 E8", "D4"),
                 "It wins the middle grid. It sends your opponent to a grid with nothing to win.");
        QCOMPARE(wordsOn("C9 G9 B9 E8 D4", "B2"),
                 "It threatens to win the bottom left grid. Your opponent may then play anywhere, "
                 "and win a grid.");
        QCOMPARE(wordsOn("C9", "I7"), "It threatens to win the top right grid. It lets your "
                                      "opponent win the bottom right grid.");
        QCOMPARE(wordsOn("C9 G9 B9 E8 D4 A3", "I1"), "It wins the game.");
    }

    void theHintTheOverlayAndTheAnalysisFindAWin() {
        const GameTree tree = beforeTheWin();
        QCOMPARE(kind().hint(tree.position(), {}).move, "I1");
        const BoardMarks marks = kind().overlay(tree.position(), {});
        QCOMPARE(marks.size(), legalMoves(stateOf(tree)).size());
        QCOMPARE(std::ranges::find(marks, *parseMove("I1"), &BoardMark::cell)->number, 100);

        std::stop_source enough;
        AnalysisLines lines;
        tree.position().analyse({.report =
                                     [&](const AnalysisLines& found) {
                                         lines = found;
                                         enough.request_stop();
                                     },
                                 .stop = enough.get_token()});
        QCOMPARE(lines.size(), 3U);
        QCOMPARE(lines[0].moves, std::vector<std::string>{"I1"});
        QCOMPARE(lines[0].provedIn, 1);
        QVERIFY(lines[1].moves.front() != lines[2].moves.front());
    }

    void aReviewBlamesAMissedWinAndPraisesOneThatIsTaken() {
        const Judgement missed =
            reviewOf(after("C9 G9 B9 E8 D4 A3 I3"), {.effort = 0.02}).moves.back();
        QVERIFY(missed.verdict >= Verdict::Mistake);
        QCOMPARE(missed.comment.english(), "I1 would have won at once.");
        QCOMPARE(missed.missedWin, 1);
        const Judgement taken =
            reviewOf(after("C9 G9 B9 E8 D4 A3 I1"), {.effort = 0.02}).moves.back();
        QCOMPARE(taken.verdict, Verdict::Best);
        QCOMPARE(taken.standing, 1.0);
    }

    void theCoachGivesTheQuickestWinAndTheLongestDefence() {
        int checked = 0;
        Random random(1);
        for (int game = 0; game < 12; ++game)
            for (engine::Board board; !board.isOver();
                 board = board.after(random.pick(board.moves())))
                if (board.emptySquares() <= 16)
                    if (const auto found =
                            coachEngine().search(board, {.nodes = 100'000, .depth = 8});
                        found.hasExactLength) {
                        QCOMPARE(found.score,
                                 engine::Engine()
                                     .searchAll(board, engine::pliesToEnd(found.score), {})
                                     ->score);
                        ++checked;
                    }
        QVERIFY(checked > 30);
    }

    void aWinThatTheLoserMustFinishIsNoWinAtOnce() {
        const GameTree tree =
            treeAfter(kind(), "A1 C3 I7 G3 A8 C6 H9 D9 C9 G8 B6 F8 G5 C5 G6 A7 A2 B5 E5 E4 D1 B1 "
                              "F1 I2 H6 F9 I8 H4 D2 A5 E1 I9 G9 B7 C8 I5 H5 E6 E8 F5 I6 G7 C1 H2 "
                              "F4 H3 E9 D7 C2 G2 D4 B2 F6 H8 C7 E7 B3");
        const Judgement judged = reviewOf(tree, {.effort = 0.01}).moves.back();
        QVERIFY(judged.verdict <= Verdict::Good);
        QCOMPARE(judged.winsIn, 2);
    }

    void theLessonEndsInAWinForWhoeverFollowsIt() {
        const Exercise exercise = lesson().exercise(kind());
        GameTree game = exercise.tree;
        QVERIFY(exercise.objection(game, "B9"));
        for (const char* move : {"C9", "B9", "D4", "I1"}) {
            QCOMPARE(exercise.hint(game, {})->move, move);
            QVERIFY(!exercise.objection(game, move) && game.play(move));
            const Response response = exercise.respond(game, {});
            QCOMPARE(response.kind == Response::Kind::Over, game.isOver());
            QVERIFY(game.isOver() || game.play(response.reply));
        }
        QCOMPARE(game.outcome(), Outcome::FirstWins);
    }

    /// ALL_PUZZLES=1 proves them all, and not one in twenty.
    void eachPuzzleHasOneFirstMoveAndIsWonInTime() {
        const std::size_t stride = qEnvironmentVariableIsSet("ALL_PUZZLES") ? 1 : 19;
        QVERIFY(puzzles().puzzles.size() >= 300);
        for (std::size_t index = 0; index < puzzles().puzzles.size(); index += stride) {
            const Puzzle& puzzle = puzzles().puzzles[index];
            const Exercise exercise = *puzzles().exerciseOf(puzzle);
            std::vector<std::string> accepted;
            for (const Cell square : legalMoves(stateOf(exercise.tree)))
                if (GameTree tried = exercise.tree;
                    tried.play(formatMove(square)) &&
                    exercise.respond(tried, {}).kind != Response::Kind::Wrong)
                    accepted.push_back(formatMove(square));
            QVERIFY2(accepted == std::vector{exercise.hint(exercise.tree, {})->move},
                     puzzle.position.c_str());
            if (puzzle.theme == "defence")
                continue;
            GameTree game = exercise.tree;
            int moves = 0;
            for (; !game.isOver(); ++moves) {
                QVERIFY(game.play(exercise.hint(game, {})->move));
                const Response response = exercise.respond(game, {});
                QVERIFY(game.isOver() || game.play(response.reply));
            }
            QVERIFY2(moves == puzzle.winsIn, puzzle.position.c_str());
            QCOMPARE(game.outcome(), winFor(exercise.tree.position().toMove()));
        }
    }

    void theNoviceMostlyTakesAGridAndLosesToTheAmateur() {
        int taken = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed)
            taken += moveBy(after("C9 G9"), "novice", {seed}) == "B9" ? 1 : 0;
        QVERIFY(taken > 60 && taken < 95);
        const auto score =
            playSeries({.challenger = kind().strategies.at("amateur"),
                        .defender = kind().strategies.at("novice"),
                        .startOfPair = [](Random&) { return *GameTree::start(kind()); },
                        .games = 20},
                       [](const Score&) { return true; });
        QVERIFY(score->points() >= 16);
    }
};

QTEST_GUILESS_MAIN(UltimateCoachTest)
#include "tst_ultimate_coach.moc"
