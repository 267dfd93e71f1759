#include "core/base/random.h"
#include "core/lines/coach/threats.h"
#include "core/lines/engine/board.h"
#include "core/lines/renju.h"
#include "core/morpion/rules.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::lines;
using namespace quadrille::lines::engine;

/// The engine's board against the plain rules, in random games.
class EngineBoardTest : public QObject {
    Q_OBJECT

    /// Calls `check` on each unfinished position, with a board that has followed the moves.
    static void forEachPosition(int games, const std::function<void(const State&, Board&)>& check) {
        QFETCH_GLOBAL(Rules, rules);
        Random random(1);
        for (int game = 0; game < games && !QTest::currentTestFailed(); ++game) {
            State state{rules};
            Board board(state);
            while (state.outcome == ColourOutcome::Undecided && !QTest::currentTestFailed()) {
                check(state, board);
                // One game in three is drawn towards a corner.
                std::vector<Cell> moves =
                    movesNearStones(state, game % 3 == 0 && state.moves.size() < 12 ? 9 : 1);
                moves.resize(game % 3 == 0 ? std::min<std::size_t>(moves.size(), 25)
                                           : moves.size());
                const Cell move = random.pick(moves);
                state = *play(state, move);
                board.play(pointOf(move));
            }
        }
    }

    static std::vector<Cell> cellsOf(const PointSet& points) {
        std::vector<Cell> cells;
        forEachPoint(points, [&](Point point) { cells.push_back(cellOf(point)); });
        return cells;
    }

    static void compareBoards(const Board& a, const Board& b) {
        QCOMPARE(a.hash(), b.hash());
        QCOMPARE(a.legalPoints(), b.legalPoints());
        for (const Colour colour : bothColours)
            QCOMPARE(a.shapesAnywhere(colour), b.shapesAnywhere(colour));
        for (Point point = firstPoint; point < endPoint; ++point)
            for (const Colour colour : bothColours)
                QVERIFY(a.at(point) == b.at(point) &&
                        a.shapesAt(point, colour) == b.shapesAt(point, colour));
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("pente") << Rules{};
        QTest::newRow("runs of three") << Rules{.longestCapture = 3, .capturedStonesToWin = 15};
        QTest::newRow("no captures") << Rules{{15, 15}, Opening::Free, 0};
        QTest::newRow("the largest board") << morpion::fiveInARow({20, 20}, Overlines::Win);
        QTest::newRow("exact five") << morpion::fiveInARow({9, 15}, Overlines::DoNothing);
        QTest::newRow("renju") << morpion::fiveInARow({15, 15}, Overlines::Renju);
        QTest::newRow("boat") << Rules{.opening = Opening::GPente, .rowMustHold = true};
        QTest::newRow("poof") << Rules{.bracketsPoof = true};
        QTest::newRow("everything") << Rules{{19, 19}, Opening::DPente, 3, 15, true, true};
    }

    void itAgreesWithTheRules() {
        forEachPosition(9, [](const State& state, const Board& board) {
            QCOMPARE(cellsOf(board.legalPoints()), legalMoves(state));
            for (const Colour colour : bothColours) {
                QCOMPARE(cellsOf(board.stones(colour)), state.stones.cellsHolding(colour));
                QCOMPARE(board.captured(colour), state.captured[colour]);
                QCOMPARE(board.winningPoint(colour) != noPoint, canWinAtOnce(state, colour));
                for (const Cell cell : state.stones.cellsHolding(std::nullopt)) {
                    QCOMPARE(board.winsAt(pointOf(cell), colour), winsAtOnce(state, cell, colour));
                    QCOMPARE((board.shapesAt(pointOf(cell), colour) & Capture) != 0,
                             !capturesBy(state, cell, colour).empty());
                }
            }
        });
    }

    void unmakingRestoresEverything() {
        forEachPosition(6, [](const State& state, Board& board) {
            forEachPoint(board.nearbyPoints(), [&](Point point) { board.undo(board.play(point)); });
            compareBoards(board, Board(state));
        });
    }

    void everyPointWithAShapeIsFound() {
        forEachPosition(6, [](const State& state, const Board& board) {
            for (const Colour colour : bothColours)
                for (unsigned shape = Five; shape <= LineFoul; shape *= 2) {
                    std::vector<Cell> found;
                    board.forEachPointMaking(shape, colour,
                                             [&](Point point) { found.push_back(cellOf(point)); });
                    std::vector<Cell> expected = state.rules.board.cells();
                    std::erase_if(expected, [&](Cell cell) {
                        return (board.shapesAt(pointOf(cell), colour) & shape) == 0;
                    });
                    QCOMPARE(found, expected);
                }
        });
    }

    void everyMoveThatStopsAThreatIsListedAsADefence() {
        int threats = 0;
        forEachPosition(40, [&](const State& state, Board& board) {
            const Colour attacker = opponent(state.toMove);
            const Point threat = board.winningPoint(attacker);
            if (threat == noPoint)
                return;
            ++threats;
            PointSet others = board.legalPoints();
            const MoveList defences = board.defencesTo(threat);
            for (int i = 0; i < defences.size(); ++i)
                QVERIFY(extract(others, defences[i]));
            forEachPoint(others, [&](Point point) {
                const bool winsFirst = board.winsAt(point, state.toMove);
                const ScopedMove trial(board, point);
                QVERIFY(winsFirst || board.winningPoint(attacker) != noPoint);
            });
        });
        QVERIFY(threats > 10);
    }

    void theHashTellsCapturesAndTurnsApart() {
        QFETCH_GLOBAL(Rules, rules);
        std::set<std::uint64_t> hashes;
        for (const Colour toMove : bothColours)
            for (const PerColour<int> captured : {PerColour<int>{0, 0}, {2, 0}, {0, 2}, {2, 2}})
                hashes.insert(
                    Board({.rules = rules, .toMove = toMove, .captured = captured}).hash());
        QCOMPARE(hashes.size(), 8U);
    }
};

QTEST_GUILESS_MAIN(EngineBoardTest)
#include "tst_engine_board.moc"
