#include "core/base/strings.h"
#include "core/lines/records/stones.h"
#include "core/lines/training/position_text.h"
#include "core/lines/training/problem.h"
#include "core/morpion/game.h"
#include "core/morpion/lessons.h"
#include "core/morpion/puzzles.h"
#include "core/morpion/ultimate/puzzles.h"
#include "core/naval/game.h"
#include "core/naval/lessons.h"
#include "core/pente/game.h"
#include "core/pente/lessons.h"
#include "core/pente/puzzles.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::lines;
using namespace quadrille::test;

class ExercisesTest : public QObject {
    Q_OBJECT

    static Response respondTo(const Exercise& exercise, GameTree& game, const std::string& move) {
        std::ignore = game.play(move);
        Response response = exercise.respond(game, {});
        if (!response.reply.empty() && !game.play(response.reply))
            response.kind = Response::Kind::Wrong;
        return response;
    }

    /// The moves that it takes to solve with the coach's help, or 0.
    static int movesToSolve(const Exercise& exercise) {
        GameTree game = exercise.tree;
        for (int moves = 1; const auto hint = exercise.hint(game, {}); ++moves)
            if (const auto kind = respondTo(exercise, game, hint->move).kind;
                kind != Response::Kind::GoesOn)
                return kind == Response::Kind::Over ? moves : 0;
        return 0;
    }

    static Exercise winFrom(const char* setUp) {
        return Problem{.tree = *GameTree::start(pente::kind())->withSetUp(setUp), .winsIn = 2}
            .exercise({}, {});
    }

    /// Plays every move that the lesson lets through, and hands on each game that finishes it.
    static void walk(const Exercise& lesson, const GameTree& game, std::vector<GameTree>& endings) {
        for (const Cell cell : Size{19, 19}.cells()) {
            const std::string move = game.position().formatCell(cell);
            if (!game.position().play(move) || lesson.objection(game, move) ||
                std::ranges::count(game.moves(), move) > 0)
                continue;
            GameTree after = game;
            const Response::Kind kind = respondTo(lesson, after, move).kind;
            QVERIFY2(kind != Response::Kind::Wrong, move.c_str());
            if (kind == Response::Kind::Over)
                endings.push_back(after);
            else
                walk(lesson, after, endings);
        }
    }

    static std::array<const PuzzleBook*, 2> books() {
        return {&pente::puzzles(), &morpion::puzzles()};
    }

private slots:
    /// ALL_PUZZLES=1 proves them all, and not one in twenty.
    void thePuzzlesAreProvedAndTheirThemesTrue() {
        const std::size_t stride = qEnvironmentVariableIsSet("ALL_PUZZLES") ? 1 : 20;
        std::set<std::string> ids;
        for (const PuzzleBook* book : books())
            for (const Puzzle& puzzle : book->puzzles) {
                const char* name = puzzle.position.c_str();
                const auto exercise = book->exerciseOf(puzzle);
                QVERIFY2(exercise, name);
                QVERIFY2(ids.insert(puzzle.position).second, name);
                QVERIFY2((puzzle.theme == "one") == (puzzle.winsIn == 1), name);
                if (ids.size() % stride != 0)
                    continue;
                const State start = boardOf(exercise->tree);
                if (puzzle.theme == defenceTheme) {
                    QVERIFY2(movesToSolve(*exercise) == 1, name);
                    QVERIFY2(refute(*play(start, legalMoves(start).front())), name);
                } else {
                    const auto win = engine::solve(start, {.nodes = 150'000});
                    QVERIFY2(win && win->moves == puzzle.winsIn, name);
                    QVERIFY2(themeOfWin(start) == puzzle.theme, name);
                }
            }
        QVERIFY(ids.size() >= 1000);
    }

    void packsGrowHarderAndAlternateTheirThemes() {
        for (const PuzzleBook* book : {books()[0], books()[1], &ultimate::puzzles()}) {
            PuzzleBook::Pack all;
            for (const PuzzleBook::Pack& pack : book->packs()) {
                QCOMPARE(std::ssize(pack), PuzzleBook::packSize);
                all.insert(all.end(), pack.begin(), pack.end());
            }
            QCOMPARE(std::set(all.begin(), all.end()).size(), all.size());
            for (std::size_t index = 1; index < all.size(); ++index) {
                QVERIFY(all[index]->rating >= all[index - 1]->rating);
                QVERIFY(all[index]->theme != all[index - 1]->theme);
            }
            QVERIFY(all.back()->rating > all.front()->rating + 1000);

            std::set<const Puzzle*> met(all.begin(), all.end());
            for (int day = 0; day < 30; ++day)
                QVERIFY(met.insert(&book->ofDay(QDate(2027, 1, 1).toJulianDay() + day)).second);
        }
    }

    void aDayHasTheSamePuzzleEverywhere() {
        QCOMPARE(pente::puzzles().ofDay(QDate(2027, 1, 1).toJulianDay()).position,
                 "pente K10 J11 G12 L11 H11 J10 J12 F13 G12 F12 F11 H13 F14 E10 J9 H8 G12 H12 H14 "
                 "K10 J9 J11 H11 H12");
    }

    void aSlowerWinIsAcceptedForAStarLess() {
        const Exercise exercise = winFrom("first D4 E4 F4 M10 N10 O10, second L10");
        GameTree game = exercise.tree;
        const Response slower = respondTo(exercise, game, "P10");
        QCOMPARE(slower.kind, Response::Kind::GoesOn);
        QCOMPARE(slower.headline->english(), "It wins, more slowly");
        QCOMPARE(slower.words.english(), "The opponent replies Q10. Now win in two moves.");
        respondTo(exercise, game, "G4");
        QCOMPARE(respondTo(exercise, game, exercise.hint(game, {})->move).stars, 2);
        QCOMPARE(movesToSolve(exercise), 2);
    }

    void aWrongMoveIsShownItsRefutation() {
        const Exercise race = winFrom("first D4 E4 F4, second M10 N10 O10");
        GameTree game = race.tree;
        const Response wrong = respondTo(race, game, "T1");
        QCOMPARE(wrong.kind, Response::Kind::Wrong);
        QVERIFY(wrong.words.english().ends_with("and wins in two moves."));
        QCOMPARE(wrong.marks.size(), 3U);
    }

    void everyWayThroughALessonEndsWell() {
        for (const auto& [kind, lessons] : {std::pair{&pente::kind(), pente::lessons()},
                                            {&morpion::kind(), morpion::lessons()},
                                            {&naval::kind(), naval::lessons()}})
            for (const Lesson& lesson : lessons) {
                const Exercise exercise = lesson.exercise(*kind);
                QCOMPARE(movesToSolve(exercise), std::ssize(lesson.steps));
                QVERIFY(exercise.objection(exercise.tree, "A2"));
                std::vector<GameTree> endings;
                walk(exercise, exercise.tree, endings);
                QVERIFY(!endings.empty());
                for (const GameTree& game : endings) {
                    QVERIFY2(game.outcome() != Outcome::SecondWins, lesson.id.c_str());
                    QVERIFY2(!kind->hasAnalysis || !engine::solve(boardOf(game), {.nodes = 5000}),
                             lesson.id.c_str());
                }
            }
    }

    void theNavalLessonsTeachWhatTheOddsSay() {
        for (const Lesson& lesson : naval::lessons()) {
            const Exercise exercise = lesson.exercise(naval::kind());
            QVERIFY2(!exercise.objection(exercise.tree,
                                         naval::kind().hint(exercise.tree.position(), {}).move),
                     lesson.id.c_str());
        }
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
