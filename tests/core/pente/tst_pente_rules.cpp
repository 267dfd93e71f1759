#include "core/pente/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::pente;
using namespace quadrille::test;

class PenteRulesTest : public QObject {
    Q_OBJECT

    static GameTree casual(std::string_view moves) {
        return treeAfter(kind(), moves, {{rulesKey, "casual"}});
    }
    static State stateAfter(std::string_view moves) { return viewOf<State>(casual(moves)); }

private slots:
    void theFirstStoneGoesOnTheCentre() {
        QCOMPARE(errorOf(casual("").play("K11")), "The first stone goes on the centre, K10.");
    }

    void theThirdMoveKeepsItsDistance() {
        const GameTree opening = treeAfter(kind(), "K10 L9");
        for (const char* inside : {"H8", "M12", "K11"})
            QVERIFY(errorOf(GameTree(opening).play(inside)).contains("three points"));
        for (const char* outside : {"G10", "N13", "K7"})
            QVERIFY(GameTree(opening).play(outside));
        QCOMPARE(legalMoves(viewOf<State>(opening)).size(), 361U - 25);
        QVERIFY(casual("K10 L9").play("K11"));
    }

    void thereIsNoColumnI() { QVERIFY(!casual("K10").play("I10")); }

    void onlyABracketedPairIsCaptured_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("taken");
        QTest::newRow("a pair") << "K10 L10 A1 M10 N10" << 2;
        QTest::newRow("diagonally") << "K10 L9 A1 M8 N7" << 2;
        QTest::newRow("one stone") << "K10 L10 M10" << 0;
        QTest::newRow("three stones") << "K10 L10 A1 M10 A3 N10 O10" << 0;
        QTest::newRow("moving in") << "K10 L10 N10 M10" << 0;
        QTest::newRow("against the edge") << "K10 A5 A19 B5 C5" << 0;
        QTest::newRow("round the edge") << "K10 T5 S5 A4 B4" << 0;
        QTest::newRow("two pairs") << "K10 L10 Q10 M10 A1 O10 A3 P10 N10" << 4;
    }
    void onlyABracketedPairIsCaptured() {
        QFETCH(QString, moves);
        QFETCH(int, taken);
        const State state = stateAfter(moves.toStdString());
        QCOMPARE(state.captured, (PerColour<int>{taken, 0}));
        QCOMPARE(361 - state.stones.count(std::nullopt), std::ssize(state.moves) - taken);
    }

    void anEmptiedPointCanBePlayedAtOnce() { QVERIFY(casual("K10 L10 A1 M10 N10").play("L10")); }

    void fiveOrMoreInARowWin() {
        QCOMPARE(stateAfter("K10 A1 L10 A3 M10 A5 N10 A7").outcome, ColourOutcome::Undecided);
        QCOMPARE(stateAfter("K10 A1 L10 A3 M10 A5 N10 A7 O10").outcome, ColourOutcome::FirstWins);
        const State six = stateAfter("K10 A1 L10 A3 M10 A5 O10 A7 P10 A9 N10");
        QCOMPARE(six.outcome, ColourOutcome::FirstWins);
        QCOMPARE(six.winningLines.at(0).length(), 6);
    }

    void capturesBeyondTheFifthPairAllCount() {
        State state = stateAfter("K10 L10 Q10 M10 A1 O10 A3 P10");
        state.captured.first = 8;
        const State won = *play(state, {9, 12});
        QCOMPARE(won.outcome, ColourOutcome::FirstWins);
        QCOMPARE(won.captured.first, 12);
    }

    void oneStoneCanTakeEightPairs() {
        State state = stateAfter("K10 A1");
        const Cell hub{4, 4};
        for (const Cell step : directions) {
            state.stones[hub + step] = state.stones[hub + 2 * step] = Colour::Second;
            state.stones[hub + 3 * step] = Colour::First;
        }
        const State won = *play(state, hub);
        QCOMPARE(won.captured.first, 16);
        QCOMPARE(won.outcome, ColourOutcome::FirstWins);
    }

    void aFullBoardIsADrawAndEveryLevelFindsTheLastPoints() {
        State state = stateAfter("K10 A1 T19 A19");
        for (const Cell point : state.rules.board.cells())
            state.stones[point] =
                (point.column / 2 + point.row) % 2 == 0 ? Colour::First : Colour::Second;
        state.stones[{0, 0}].reset();
        state.toMove = Colour::Second;
        for (const auto& level : stoneLevels())
            QCOMPARE(level.strategy(state, {}), (Cell{0, 0}));
        QCOMPARE(play(state, {0, 0})->outcome, ColourOutcome::Draw);
    }

    void stonesAreConservedInRandomGames() {
        Random random(1);
        for (int game = 0; game < 30; ++game) {
            for (State state; state.outcome == ColourOutcome::Undecided;) {
                const Cell move = random.pick(movesNearStones(state, 1));
                const bool wins = winsAtOnce(state, move, state.toMove);
                state = *play(state, move);
                QCOMPARE(winner(state.outcome).has_value(), wins);
                QCOMPARE(state.stones.count(Colour::First) + state.captured.second,
                         (std::ssize(state.moves) + 1) / 2);
                QCOMPARE(state.stones.count(Colour::Second) + state.captured.first,
                         std::ssize(state.moves) / 2);
            }
        }
    }
};

QTEST_GUILESS_MAIN(PenteRulesTest)
#include "tst_pente_rules.moc"
