#include "core/base/random.h"
#include "core/lines/engine/board.h"
#include "core/lines/engine/solver.h"
#include "core/pente/game.h"
#include "tests/support/games.h"
#include "tests/support/pente.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::pente;
using namespace quadrille::lines::engine;

class PenteSolverTest : public QObject {
    Q_OBJECT

    static std::optional<ForcedWin> prove(const State& state) {
        return solve(state, {.nodes = 60'000});
    }

    /// By trying every move, with no notion of a threat.
    static bool winsByBruteForce(Board& board, int moves) {
        if (board.winningPoint(board.toMove()) != noPoint)
            return true;
        bool wins = false;
        if (moves > 1)
            forEachPoint(board.nearbyPoints(),
                         [&](Point point) { wins = wins || winsAfter(board, point, moves); });
        return wins;
    }

    static bool winsAfter(Board& board, Point first, int moves) {
        const ScopedMove attack(board, first);
        bool wins = board.winningPoint(board.toMove()) == noPoint;
        forEachPoint(board.legalPoints(), [&](Point point) {
            if (wins) {
                const ScopedMove defence(board, point);
                wins = winsByBruteForce(board, moves - 1);
            }
        });
        return wins;
    }

private slots:
    void capturesAreUnderstood_data() {
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("black");
        QTest::addColumn<int>("whitesCaptures");
        QTest::addColumn<int>("moves");
        QTest::newRow("a four") << "D4 E4 F4 G4" << "C4" << 0 << 1;
        QTest::newRow("the fifth pair") << "D4" << "E4 F4" << 8 << 1;
        QTest::newRow("an open three") << "D4 E4 F4" << "T19" << 0 << 2;
        QTest::newRow("a closed three") << "D4 E4 F4" << "C4" << 0 << 0;
        QTest::newRow("two threes at once") << "D4 E4 F6 F7" << "T19" << 0 << 3;
        QTest::newRow("the same, slowed by a loose pair") << "D4 E4 F5 F7" << "T19" << 0 << 4;
        QTest::newRow("two pairs threatened at once") << "T19" << "E4 F4 D6 D5" << 8 << 2;
        QTest::newRow("the same, with pairs to spare") << "T19" << "E4 F4 D6 D5" << 0 << 0;
        QTest::newRow("a capture opens two lines")
            << "D4 E4 G4 H4 D5 E5 G5 H5 F3" << "F4 F5" << 0 << 2;
        QTest::newRow("the opponent wins first") << "D4 E4 F4" << "D9 E9 F9 G9" << 0 << 0;
    }
    void capturesAreUnderstood() {
        QFETCH(QString, white);
        QFETCH(QString, black);
        QFETCH(int, whitesCaptures);
        QFETCH(int, moves);
        QCOMPARE(prove(test::pentePosition(white.toStdString(), black.toStdString(),
                                           {whitesCaptures, 0}))
                     .value_or(ForcedWin{})
                     .moves,
                 moves);
    }

    void anOpenFourThatACaptureBreaksIsNoQuickWin() {
        QVERIFY(prove(test::pentePosition("D4 E4 F4 E5", "E6")).value_or(ForcedWin{99, {}}).moves >
                2);
        QVERIFY(prove(test::pentePosition("D4 E4 F4 E5", "E6", {0, 8}))
                    .value_or(ForcedWin{99, {}})
                    .moves > 2);
    }

    void aFinishedGameHasNoWin() {
        const GameTree over = test::treeAfter(kind(), "K10 A1 N10 A3 M10 A5 L10 A7 O10");
        QVERIFY(!prove(test::viewOf<State>(over)));
    }

    void itsClaimsHoldUnderBruteForce() {
        Random random(1);
        std::map<int, int> claims;
        for (int game = 0; game < 12; ++game) {
            for (State state; state.outcome == ColourOutcome::Undecided;
                 state = *play(state, random.pick(movesNearStones(state, 1)))) {
                const auto win = solve(state, {.nodes = 5000});
                Board board(state);
                if (win && win->moves == 1)
                    QVERIFY(winsAtOnce(state, win->first, state.toMove));
                else if (win && win->moves <= 3 && claims[win->moves]++ < 25)
                    QVERIFY(winsAfter(board, pointOf(win->first), win->moves));
            }
        }
        QVERIFY(claims[2] >= 10 && claims[3] >= 10);
    }

    void longerWinsSurviveTheMastersDefence() {
        const Strategy<State, Cell> defender = stoneLevels().back().strategy;
        Random random(2);
        for (int tried = 0; tried < 5;) {
            State state;
            while (state.moves.size() < 14 && state.outcome == ColourOutcome::Undecided)
                state = *play(state, random.pick(movesNearStones(state, 2)));
            auto win = prove(state);
            if (!win || win->moves < 4)
                continue;
            ++tried;
            const ColourOutcome promised = winFor(state.toMove);
            for (int left = win->moves; left > 1 && win->moves > 1; --left) {
                state = *play(state, win->first);
                state = *play(state, defender(state, {.budget = {std::chrono::milliseconds(30)}}));
                win = solve(state, {.nodes = 1'000'000});
                QVERIFY(win && win->moves < left);
            }
            QCOMPARE(play(state, win->first)->outcome, promised);
        }
    }
};

QTEST_GUILESS_MAIN(PenteSolverTest)
#include "tst_pente_solver.moc"
