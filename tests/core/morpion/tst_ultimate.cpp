#include "core/morpion/ultimate/engine/kernels.h"
#include "core/morpion/ultimate/engine/search.h"
#include "core/morpion/ultimate/game.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::test;
using namespace quadrille::ultimate;
using engine::Board;

class UltimateTest : public QObject {
    Q_OBJECT

    static int linesFrom(const State& state, int moves) {
        int count = 0;
        for (const Cell square : legalMoves(state))
            count += moves == 1 ? 1 : linesFrom(*play(state, square), moves - 1);
        return count;
    }

    static int linesFrom(const Board& board, int moves) {
        int count = 0;
        board.forEachMove(
            [&](int move) { count += moves == 1 ? 1 : linesFrom(board.after(move), moves - 1); });
        return count;
    }

    /// Every position of a game at random, the last included.
    static std::vector<State> randomGame(std::uint64_t seed) {
        Random random(seed);
        std::vector<State> states(1);
        while (states.back().outcome == ColourOutcome::Undecided)
            states.push_back(*play(states.back(), random.pick(legalMoves(states.back()))));
        return states;
    }

    /// 1, 0 or -1 for the side to move, by plain minimax.
    static int resultOf(const Board& board) {
        int best = board.isOver() ? board.result() : -1;
        board.forEachMove(
            [&](int move) { best = best == 1 ? 1 : std::max(best, -resultOf(board.after(move))); });
        return best;
    }

private slots:
    void theCountsOfLinesAreTheKnownOnes() {
        constexpr std::array counts{81, 720, 6336, 55'080, 473'256};
        for (int moves = 1; moves <= 5; ++moves)
            QCOMPARE(linesFrom(Board(), moves), counts.at(moves - 1));
        for (int moves = 1; moves <= 4; ++moves)
            QCOMPARE(linesFrom(State(), moves), counts.at(moves - 1));
    }

    void aRefusalSaysWhy() {
        QCOMPARE(errorOf(treeAfter(kind(), "F6").play("E5")),
                 "The last move sends you to the top right grid.");
        QCOMPARE(errorOf(treeAfter(kind(), "E5").play("e5")), "E5 is already marked.");
        GameTree free = treeAfter(kind(), "F6 H8 D4 B2 E5");
        QCOMPARE(errorOf(free.play("D6")), "That grid is closed.");
        QCOMPARE(legalMoves(stateOf(free)).size(), 70U);
    }

    void withoutALineTheCountOfGridsDecides() {
        std::set<ColourOutcome> seen;
        for (std::uint64_t seed = 0; seed < 200; ++seed)
            if (const State end = randomGame(seed).back(); !winningLine(end)) {
                const int lead = end.gridsWonBy(Colour::First) - end.gridsWonBy(Colour::Second);
                QVERIFY(!end.grids.contains(ColourOutcome::Undecided));
                QCOMPARE(end.outcome == ColourOutcome::FirstWins, lead > 0);
                QCOMPARE(end.outcome == ColourOutcome::SecondWins, lead < 0);
                seen.insert(end.outcome);
            }
        QCOMPARE(seen.size(), 3U);
    }

    void theFastBoardAgreesWithTheRules() {
        for (std::uint64_t seed = 0; seed < 200; ++seed)
            for (const State& state : randomGame(seed)) {
                const Board board(state);
                std::vector<Cell> moves;
                std::ranges::transform(board.moves(), std::back_inserter(moves), engine::cellOf);
                std::ranges::sort(moves);
                QCOMPARE(moves, legalMoves(state));
                QCOMPARE(board.isOver(), state.outcome != ColourOutcome::Undecided);
                if (const auto victor = winner(state.outcome); board.isOver())
                    QCOMPARE(board.result(), victor ? (victor == state.toMove() ? 1 : -1) : 0);
                if (board.winningMove() >= 0)
                    QVERIFY(winningLine(*play(state, engine::cellOf(board.winningMove()))));
            }
    }

    void anEvaluationIsTheSameStepByStepAsAfresh() {
        engine::Evaluator alongTheGame(engine::Network::standard());
        engine::Evaluator afresh(engine::Network::standard());
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            for (const State& state : randomGame(seed))
                if (const Board board(state); !board.isOver())
                    QCOMPARE(alongTheGame.evaluate(board, static_cast<int>(state.moves.size())),
                             afresh.evaluate(board, 0));
    }

    void everyProcessorComputesTheSameFeatures() {
        const engine::Network& network = engine::Network::standard();
        Random random(1);
        for (int round = 0; round < 50; ++round) {
            engine::Changes changes{};
            for (engine::InputList* list :
                 {&changes.added, &changes.added, &changes.removed, &changes.ofTheTurn})
                for (int left = random.below(8); left > 0; --left)
                    list->add(random.below(engine::inputCount));
            const auto compute = [&](auto kernels) {
                std::pair<engine::Network::Row, engine::Network::Features> result{};
                computeFeatures(kernels, network, changes, network.bias, result.first,
                                result.second);
                return result;
            };
            QVERIFY(lines::engine::withKernels(compute) == compute(lines::engine::PlainKernels()));
        }
    }

    void aDamagedNetworkIsRefused() {
        for (const char* bytes : {"", "Quadrille ultimate network 1\n12", "Quadrille network 2\n"})
            QVERIFY(!engine::Network::parse(bytes));
    }

    void latePositionsAreSolvedAsPlainMinimaxSolvesThem() {
        std::set<int> seen;
        engine::Engine searcher;
        for (std::uint64_t seed = 0; seed < 150; ++seed)
            for (const State& state : randomGame(seed))
                if (const Board board(state); !board.isOver() && board.emptySquares() <= 10) {
                    const engine::SearchResult found =
                        searcher.search(board, {.nodes = 300'000, .depth = 12});
                    const int result = resultOf(board);
                    QVERIFY(found.isExact);
                    QCOMPARE(std::clamp(found.score, -1, 1), result);
                    QCOMPARE(-resultOf(board.after(found.line.front())), result);
                    seen.insert(result);
                }
        QCOMPARE(seen.size(), 3U);
    }

    void aDecisiveScoreRestsOnEveryDefence() {
        int checked = 0;
        for (std::uint64_t seed = 0; seed < 25; ++seed)
            for (const State& state : randomGame(seed))
                if (const Board board(state); !board.isOver() && board.emptySquares() < 40) {
                    const int score = engine::Engine().search(board, {.nodes = 1000}).score;
                    if (const int plies = engine::pliesToEnd(score); plies <= 7) {
                        const int proved = engine::Engine().searchAll(board, plies, {})->score;
                        QVERIFY(score > 0 ? proved >= score : proved <= score);
                        ++checked;
                    }
                }
        QVERIFY(checked > 50);
    }

    void anOutsideEngineIsToldTheMovesInOrder() {
        using namespace std::chrono_literals;
        const auto client = kind().engines->createClient();
        GameTree game = treeAfter(kind(), "F6 H8 D4");
        QCOMPARE(client->requestMove(game.position(), 50ms).send, "START 9\r\n");
        QCOMPARE(client->readLine("OK")->send,
                 "INFO timeout_turn 50\r\nBOARD\r\n5,3,2\r\n7,1,1\r\n3,5,2\r\nDONE\r\n");
        QVERIFY(!client->readLine("MESSAGE thinking")->move);
        QCOMPARE(client->readLine("1,7")->move, "B2");
        QVERIFY(!client->canReach(game.position()));
        QVERIFY(game.play("B2") && game.play("E5") && client->canReach(game.position()));
        QCOMPARE(client->requestMove(game.position(), 50ms).send,
                 "INFO timeout_turn 50\r\nTURN 4,4\r\n");
        QVERIFY(!client->readLine("9,0"));
    }

    void aKeyIsTheSameHoweverTheBoardIsTurned() {
        const auto keyAfter = [](const char* moves) {
            return treeAfter(kind(), moves).position().key()->hash;
        };
        QCOMPARE(keyAfter("F6 H8 D4"), keyAfter("D6 B8 F4"));
        QVERIFY(keyAfter("F6 H8 D4") != keyAfter("F6 H8 F4"));
        QCOMPARE(keyAfter("F6 H8 D4 B2"), keyAfter("D4 B2 F6 H8"));
        // Libraries have stored it.
        QCOMPARE(keyAfter("F6 H8 D4"), 7869702131892108939ULL);
    }
};

QTEST_GUILESS_MAIN(UltimateTest)
#include "tst_ultimate.moc"
