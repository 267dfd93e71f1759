#include "core/arena/series.h"
#include "core/lines/coach/threats.h"
#include "core/lines/engine/board.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/solver.h"
#include "core/lines/levels/opening_play.h"
#include "core/lines/records/writers.h"
#include "core/lines/renju.h"
#include "core/morpion/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::morpion;
using namespace quadrille::test;
using namespace std::chrono_literals;

/// Exact five, Swap2 and renju.
class GomokuTest : public QObject {
    Q_OBJECT

    static GameTree setUp(const char* rules, const std::string& position) {
        return *treeAfter(kind(), "", {{rulesKey, rules}}).withSetUp(position);
    }

    static State renju(const std::string& position) {
        return viewOf<State>(setUp("renju", position));
    }

    static QString foulOnH8(const std::string& position) {
        const auto foul = foulAt(renju(position), {7, 7});
        return foul ? QString::fromStdString(nameOf(*foul).english()) : "none";
    }

private slots:
    void sixInARowWinOnlyWhereTheRulesSaySo() {
        const auto outcome = [](const char* rules, const std::string& colour) {
            GameTree tree = setUp(rules, colour + " A8 B8 C8 E8 F8, turn " + colour);
            return tree.play("D8")
                       ? std::string(scoreOf(tree.outcome())) + std::string(tree.endReason())
                       : "";
        };
        QCOMPARE(outcome("five-20", "first"), "1-0line");
        QCOMPARE(outcome("gomoku", "first"), "*");
        QCOMPARE(outcome("gomoku", "second"), "*");
        QCOMPARE(outcome("renju", "first"), "0-1forbidden move");
        QCOMPARE(outcome("renju", "second"), "0-1line");
    }

    void eachFoulIsNamed() {
        QCOMPARE(foulOnH8("first F8 G8 H6 H7"), "a double three");
        QCOMPARE(foulOnH8("first E8 F8 G8 H5 H6 H7, second D8 H4"), "a double four");
        QCOMPARE(foulOnH8("first E8 G8 I8 K8"), "a double four");
        QCOMPARE(foulOnH8("first E8 F8 G8 I8 J8"), "more than five in a row");
    }

    void whatOnlyLooksLikeAFoulIsAllowed() {
        QCOMPARE(foulOnH8("first E8 F8 G8 H6 H7"), "none");
        QCOMPARE(foulOnH8("first E8 F8 G8 I8 J8 H4 H5 H6 H7"), "none");
        QCOMPARE(foulOnH8("first F8 G8 H6 H7, second D8 J8"), "none");
        QCOMPARE(foulOnH8("first F8 G8 H6 H7, turn second"), "none");
        // The row could open only on E8, which would be a double four.
        QCOMPARE(foulOnH8("first F8 G8 H6 H7 E9 E10 E11, second J8"), "none");
        QCOMPARE(foulOnH8("first F8 G8 H6 H7 E9 E11, second J8 E10"), "a double three");
    }

    void theEnginesFoulsAreThoseOfThePlainRules() {
        Random random(1);
        int fouls = 0;
        for (int game = 0; game < 60; ++game) {
            State state{fiveInARow({9, 9}, Overlines::Renju)};
            // Black gets most of the stones, since a crowd of them makes the hard cases.
            for (int stone = 0; stone < 45; ++stone) {
                const Cell point = random.pick(legalMoves(state));
                const Colour colour = random.chance(0.8) ? Colour::First : Colour::Second;
                if (longestRow(state, point, colour) < lineToWin)
                    state.stones[point] = colour;
                const engine::Board board(state);
                const std::vector<Cell> forbidden = forbiddenPoints(state);
                QCOMPARE(state.rules.board.cellsWhere([&](Cell cell) {
                    return board.isForbidden(engine::pointOf(cell), Colour::First);
                }),
                         forbidden);
                fouls += static_cast<int>(forbidden.size());
            }
        }
        QVERIFY(fouls > 3000);
    }

    void whiteWinsByAFourThatBlackMayNotBlock() {
        const State state = renju("first F8 G8 H6 H7 D12, second E11 F10 G9, turn second");
        const auto win = engine::solve(state, {.nodes = 20'000});
        QVERIFY(win);
        QCOMPARE(std::pair(win->moves, formatMove(state.rules, win->first)),
                 std::pair(2, std::string("I7")));
        QCOMPARE(describeMove(state, win->first).english(),
                 "It makes a four that Black is forbidden to block.");
    }

    void theCoachSeesNoThreatInARowThatWouldBeTooLong() {
        QCOMPARE(
            threatsOn(viewOf<State>(setUp("five-20", "first A8 B8 C8 E8 F8, second G8"))).size(),
            1U);
        QCOMPARE(
            threatsOn(viewOf<State>(setUp("gomoku", "first A8 B8 C8 E8 F8, second G8"))).size(),
            0U);
    }

    void noLevelCommitsAFoul() {
        const GameTree tempting = setUp("renju", "first F8 G8 H6 H7, second A1 A15 O1 O15");
        const GameTree lost = setUp("renju", "first F8 G8 H6 H7 D12, second E11 F10 G9 I7");
        for (const Choice& level : kind().levels)
            for (std::uint64_t seed = 0; seed < 12; ++seed)
                for (const GameTree* tree : {&tempting, &lost})
                    QVERIFY(moveBy(*tree, level.id, {seed, {5ms}}) != "H8");
    }

    void swap2IsOpenedLevelAndTheBetterColourIsTaken() {
        const OptionValues swap2{{rulesKey, "gomoku-swap2"}};
        QCOMPARE(moveBy(treeAfter(kind(), "H8 A1 H9", swap2), "medium"), "black");
        QCOMPARE(moveBy(treeAfter(kind(), "A1 H8 O15", swap2), "medium"), "white");
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            auto state = viewOf<State>(treeAfter(kind(), "", swap2));
            while (phaseOf(state) == Phase::Arrange)
                state = *placeOrChoose(state, openingMove(state, 100'000, {seed}));
            QVERIFY(std::abs(engine::search(state, {{20'000}}).score()) < engine::scoreScale / 2);
        }
    }

    void allRulesHaveTheColumnI() {
        for (const char* rules : {"five", "five-20", "gomoku", "gomoku-swap2", "renju"})
            QCOMPARE(
                treeAfter(kind(), "", {{rulesKey, rules}}).position().formatCell({0, 8}).front(),
                'I');
    }

    void otherProgramsRecordsNameTheseRules() {
        QCOMPARE(digest("(;GM[4]SZ[15]RU[4];B[hh];W[ig])"), "renju H8 I9 *");
        QCOMPARE(digest("(;GM[4]SZ[15]RU[1];B[hh];W[ig])"), "gomoku H8 I9 *");
        QCOMPARE(digest("(;GM[4]SZ[20];B[aa];W[tt])"), "five-20 A20 T1 *");
        QCOMPARE(digest("Piskvorky 20x20, 11:11, 0\n9,9,0\n-1\n"), "five-20 I12 *");
        QCOMPARE(digest("Piskvorky 15x15, 11:11, 0\n9,9,0\nA\nB\n-1\n2,Renju\n"), "renju I7 1-0");
        QCOMPARE(digest("Renju\nh8 j9 k7"), "renju H8 J9 K7 *");
        QCOMPARE(digest("k10i9r17"), "five-20 K10 I9 R17 *");
        QCOMPARE(digest("[GameType \"61,15\"]\n1. h8 i9 2. j7 black 3. g7 -- 1-0"),
                 "gomoku-swap2 H8 I9 J7 black G7 1-0");
        QCOMPARE(digest("[GameType \"61,15\"]\n1. h8 i9 2. j7 g7 3. a1 white 4. b2 0-1"),
                 "gomoku-swap2 H8 I9 J7 G7 A1 white B2 0-1");
        QVERIFY(digest("(;GM[4]SZ[20]RU[4];B[hh])").contains("20 × 20"));
        QVERIFY(digest("(;GM[105];B[K10])").contains("19 x 19"));
    }

    void anExportedGameOpensUnderItsOwnRules() {
        Random random(1);
        const Contender easy{kind().strategies.at("easy")};
        for (const char* rules : {"five-20", "gomoku", "renju"}) {
            GameTree tree = treeAfter(kind(), "", {{rulesKey, rules}});
            QVERIFY(playOut(tree, {&easy, &easy}, random));
            QCOMPARE(digest(QByteArray::fromStdString(formatSgf({tree})->text)),
                     digest(QByteArray::fromStdString(formatRecord({tree}))));
        }
        const Export swapped =
            *formatSgf({treeAfter(kind(), "H8 I9 J7 black G7", {{rulesKey, "gomoku-swap2"}})});
        QCOMPARE(digest(QByteArray::fromStdString(swapped.text)),
                 "gomoku-swap2 H8 I9 J7 white G7 *");
        QCOMPARE(swapped.losses.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(GomokuTest)
#include "tst_gomoku.moc"
