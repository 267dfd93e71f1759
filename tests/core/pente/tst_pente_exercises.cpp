#include "core/lines/coach/threats.h"
#include "core/lines/engine/solver.h"
#include "core/pente/exercises.h"
#include "core/pente/magazine.h"
#include "tests/support/games.h"
#include "tests/support/pente.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::pente;
using namespace quadrille::test;

class PenteExercisesTest : public QObject {
    Q_OBJECT

    /// The moves that it takes to solve with the coach's help, or 0.
    static int movesToSolve(const Exercise& exercise) {
        State state = exercise.start();
        for (int moves = 1; const auto move = solutionOf(exercise, state); ++moves) {
            state = *play(state, *move);
            const Response response = respond(exercise, state);
            if (response.kind != Response::Kind::GoesOn)
                return response.kind == Response::Kind::Solved ? moves : 0;
            state = *play(state, response.defence);
        }
        return 0;
    }

private slots:
    void everyPuzzleIsProvedAtItsGrade() {
        std::map<int, int> byGrade;
        std::set<std::string> ids;
        for (const Puzzle& puzzle : standardPuzzles()) {
            const Exercise exercise = *puzzle.exercise(1);
            const auto win = engine::solve(exercise.start(), {.nodes = 150'000});
            QVERIFY2(win && win->moves == puzzle.winsIn, puzzle.format().c_str());
            QVERIFY(ids.insert(exercise.id).second);
            if (++byGrade[puzzle.winsIn] == 1) {
                QCOMPARE(movesToSolve(exercise), puzzle.winsIn);
                QCOMPARE(respond(exercise, *play(exercise.start(), pentePoint("A1"))).kind,
                         Response::Kind::Wrong);
            }
        }
        QCOMPARE(byGrade,
                 (std::map<int, int>{{1, 40}, {2, 40}, {3, 40}, {4, 40}, {5, 40}, {6, 40}}));
    }

    void aSlowerWinIsAcceptedAndAPassIsNot() {
        const Exercise exercise{
            {},
            {},
            {},
            {},
            *GameTree::start(kind())->withSetUp("first D4 E4 F4 M10 N10 O10, second L10")};
        const Response slower = respond(exercise, *play(exercise.start(), pentePoint("P10")));
        QCOMPARE(slower.kind, Response::Kind::GoesOn);
        QCOMPARE(slower.defence, pentePoint("Q10"));
        QCOMPARE(slower.movesLeft, 2);
        const Exercise race{
            {},
            {},
            {},
            {},
            *GameTree::start(kind())->withSetUp("first D4 E4 F4, second M10 N10 O10")};
        QCOMPARE(respond(race, *play(race.start(), pentePoint("T1"))).kind, Response::Kind::Wrong);
    }

    void everyLessonHasItsAnswer() {
        std::vector<std::string> answers;
        for (const Exercise& lesson : lessons()) {
            QVERIFY(movesToSolve(lesson) > 0);
            answers.push_back(formatMove({}, *solutionOf(lesson, lesson.start())));
            QVERIFY(!lesson.isMet || !lesson.isMet(*play(lesson.start(), pentePoint("T1"))));
        }
        QCOMPARE(join(answers, " "), "M10 K10 M12 H11 K12 L10");
    }

    void aDamagedPuzzleIsLeftOut() {
        for (const char* line : {"", "x pente K10", "2 pente", "2 chess K10", "2 pente K10 K10"})
            QVERIFY(!Puzzle::parse(line) || !Puzzle::parse(line)->exercise(1));
    }

    void aTableRoundTripsAndARepeatedRowIsNamed() {
        const auto rows = rowsOf(standardPatternTable());
        QCOMPARE(rowsOf(*parsePatternTable(join(rows, "\r\n"))), rows);
        QCOMPARE(rowsOf(*parsePatternTable("\".xx.x\";20;0;0;150;0")).front(),
                 ".XX.X 20 0 0 150 0");
        QCOMPARE(errorOf(parsePatternTable("# mine\n.XX.X 1 0 0 1 0\nX.XX. 0 1 0 0 1")),
                 "Line 3: An earlier row has this pattern, or the same one backwards.");
    }

    void anEmptyTableLosesToTheOriginal() {
        int reports = 0;
        const Score score = challengeStandardTable({}, 10, {}, [&](const Score&) { ++reports; });
        QCOMPARE(reports, 5);
        QVERIFY(score.losses >= 9);
    }
};

QTEST_GUILESS_MAIN(PenteExercisesTest)
#include "tst_pente_exercises.moc"
