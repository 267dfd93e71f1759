#include "core/base/strings.h"
#include "core/lines/training/position_text.h"
#include "core/morpion/game.h"
#include "core/morpion/puzzles.h"
#include "core/pente/game.h"
#include "core/pente/lessons.h"
#include "core/pente/puzzles.h"
#include "tests/support/games.h"
#include "tests/support/pente.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::lines;
using namespace quadrille::test;

class ExercisesTest : public QObject {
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

    static Exercise winFrom(const char* setUp) {
        return {{}, {}, {}, {}, *GameTree::start(pente::kind())->withSetUp(setUp)};
    }

private slots:
    /// ALL_PUZZLES=1 proves them all, and not one in twenty.
    void thePuzzlesAreProved() {
        const std::size_t stride = qEnvironmentVariableIsSet("ALL_PUZZLES") ? 1 : 20;
        std::set<std::string> ids;
        for (const auto& [kind, puzzles] :
             {std::pair{&pente::kind(), pente::puzzles()}, {&morpion::kind(), morpion::puzzles()}})
            for (const Puzzle& puzzle : puzzles) {
                const auto exercise = puzzle.exercise(*kind);
                QVERIFY2(exercise && ids.insert(exercise->id).second, puzzle.position.c_str());
                if (ids.size() % stride != 0)
                    continue;
                const State start = exercise->start();
                if (puzzle.theme == Theme::Defence) {
                    QVERIFY2(movesToSolve(*exercise) == 1 &&
                                 refute(*play(start, legalMoves(start).front())),
                             puzzle.position.c_str());
                } else {
                    const auto win = engine::solve(start, {.nodes = 150'000});
                    QVERIFY2(win && win->moves == puzzle.winsIn, puzzle.position.c_str());
                }
            }
        QVERIFY(ids.size() >= 1000);
    }

    void aSlowerWinIsAccepted() {
        const Exercise exercise = winFrom("first D4 E4 F4 M10 N10 O10, second L10");
        const Response slower = respond(exercise, *play(exercise.start(), pentePoint("P10")));
        QCOMPARE(slower.kind, Response::Kind::GoesOn);
        QCOMPARE(slower.defence, pentePoint("Q10"));
        QCOMPARE(slower.movesLeft, 2);
        QCOMPARE(movesToSolve(exercise), 2);
    }

    void aWrongMoveIsShownItsRefutation() {
        const Exercise race = winFrom("first D4 E4 F4, second M10 N10 O10");
        const Response wrong = respond(race, *play(race.start(), pentePoint("T1")));
        QCOMPARE(wrong.kind, Response::Kind::Wrong);
        QVERIFY(wrong.reason.english().ends_with("and wins in two moves."));
        QCOMPARE(wrong.refutation.size(), 3U);
    }

    void everyLessonHasItsAnswer() {
        std::vector<std::string> answers;
        for (const Exercise& lesson : pente::lessons()) {
            QVERIFY(movesToSolve(lesson) > 0);
            answers.push_back(formatMove({}, *solutionOf(lesson, lesson.start())));
            QVERIFY(!lesson.isMet || !lesson.isMet(*play(lesson.start(), pentePoint("T1"))));
        }
        QCOMPARE(join(answers, " "), "M10 K10 M12 H11 K12 L10");
    }

    void aPositionComesBackFromItsTextUnlessThatIsDamaged() {
        for (const char* text : {"keryo+free K10 L9 L10", "pente A1 @ first K10, turn second"}) {
            const GameTree tree = *parsePosition(pente::kind(), text);
            QCOMPARE(formatPosition(tree, tree.current()), text);
        }
        for (const char* text : {"", "chess K10", "pente K10 K10", "pente @ third A1"})
            QVERIFY(!parsePosition(pente::kind(), text));
    }
};

QTEST_GUILESS_MAIN(ExercisesTest)
#include "tst_exercises.moc"
