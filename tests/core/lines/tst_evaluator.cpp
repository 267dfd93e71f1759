#include "core/lines/engine/evaluator.h"
#include "core/morpion/rules.h"
#include "tests/support/games.h"

#include <QTest>

#include <map>
#include <ranges>
#include <set>

using namespace quadrille;
using namespace quadrille::lines;
using namespace quadrille::lines::engine;

class EvaluatorTest : public QObject {
    Q_OBJECT

    /// The score, and the priority of each empty point.
    using Opinion = std::pair<int, std::map<Cell, int>>;

    static Opinion opinionOf(Evaluator& evaluator, const Board& board) {
        const MoveList moves = evaluator.rank(board.legalPoints());
        Opinion opinion{evaluator.score(), {}};
        for (int i = 0; i < moves.size(); ++i)
            opinion.second[cellOf(moves[i])] = moves.priority(i);
        return opinion;
    }

    static Opinion opinionOf(const State& state) {
        const Board board(state);
        Evaluator evaluator(Network::standardFor(state.rules), board);
        return opinionOf(evaluator, board);
    }

    static std::vector<State> randomGame(const Rules& rules, Random& random) {
        std::vector<State> game{State{rules}};
        while (game.back().outcome == ColourOutcome::Undecided)
            game.push_back(*play(game.back(), random.pick(movesNearStones(game.back(), 1))));
        game.pop_back();
        return game;
    }

    static std::vector<std::pair<const char*, Rules>> rulesByNetwork() {
        return {{"five", morpion::fiveInARow({20, 20}, Overlines::Win)},
                {"gomoku", morpion::fiveInARow({15, 15}, Overlines::DoNothing)},
                {"renju", morpion::fiveInARow({15, 15}, Overlines::Renju)},
                {"pente", {}},
                {"keryo", {.longestCapture = 3, .capturedStonesToWin = 15}}};
    }

    static void addRules() {
        QTest::addColumn<Rules>("rules");
        for (const auto& [name, rules] : rulesByNetwork())
            QTest::newRow(name) << rules;
    }

    static std::string fileOf(const QString& name) {
        return test::contentOf(QUADRILLE_FIXTURES "/../../resources/networks/" + name + ".bin")
            .toStdString();
    }

private slots:
    void itForgetsHowItGotThere_data() { addRules(); }
    void itForgetsHowItGotThere() {
        QFETCH(Rules, rules);
        Random random(1);
        for (int game = 0; game < 3; ++game) {
            Board board{State{rules}};
            Evaluator following(Network::standardFor(rules), board);
            for (const State& state : randomGame(rules, random)) {
                if (!state.moves.empty())
                    board.play(pointOf(state.moves.back()));
                if (random.chance(0.3)) {
                    const ScopedMove trial(board, pointOf(random.pick(movesNearStones(state, 1))));
                    following.score();
                }
                if (random.chance(0.3))
                    QCOMPARE(opinionOf(following, board), opinionOf(state));
            }
        }
    }

    void aTurnedBoardIsTheSameBoard_data() { addRules(); }
    void aTurnedBoardIsTheSameBoard() {
        QFETCH(Rules, rules);
        Random random(2);
        const auto turn = [&](Cell cell) {
            return Cell{cell.column, rules.board.rows - 1 - cell.row};
        };
        for (int game = 0; game < 5; ++game) {
            const State state = randomGame(rules, random).back();
            State turned = state;
            for (const Cell cell : rules.board.cells())
                turned.stones[turn(cell)] = state.stones[cell];
            const Opinion before = opinionOf(state);
            const Opinion after = opinionOf(turned);
            QCOMPARE(after.first, before.first);
            for (const auto& [cell, priority] : before.second)
                QCOMPARE(after.second.at(turn(cell)), priority);
        }
    }

    void onlyRenjuTellsTheColoursApart_data() { addRules(); }
    void onlyRenjuTellsTheColoursApart() {
        QFETCH(Rules, rules);
        Random random(3);
        const State state = randomGame(rules, random).back();
        State swapped = state;
        for (const Colour colour : bothColours) {
            swapped.captured[opponent(colour)] = state.captured[colour];
            for (const Cell cell : state.stones.cellsHolding(colour))
                swapped.stones[cell] = opponent(colour);
        }
        swapped.toMove = opponent(state.toMove);
        QCOMPARE(opinionOf(swapped) == opinionOf(state), rules.overlines != Overlines::Renju);
    }

    void capturesCountForTheSideThatMadeThem() {
        for (const Rules& rules :
             {Rules{}, Rules{.longestCapture = 3, .capturedStonesToWin = 15}}) {
            Random random(4);
            State state = randomGame(rules, random).at(8);
            state.captured = {rules.capturedStonesToWin - 2, 0};
            const int ahead = opinionOf(state).first;
            std::swap(state.captured.first, state.captured.second);
            QVERIFY(ahead > opinionOf(state).first + scoreScale);
        }
    }

    void eachRuleSetHasItsOwnWeights() {
        std::set<std::string> files;
        for (const auto& [name, rules] : rulesByNetwork()) {
            files.insert(fileOf(name));
            QVERIFY2(Network::parse(fileOf(name))->rows == Network::standardFor(rules).rows, name);
        }
        QCOMPARE(files.size(), rulesByNetwork().size());
    }

    void aDamagedNetworkIsRefused() {
        const std::string whole = fileOf("pente");
        for (const std::string& damaged : {std::string(), whole.substr(0, whole.size() - 1),
                                           whole + 'x', std::string(whole.size(), 'x')})
            QVERIFY(!Network::parse(damaged));
    }

    void theLargestWeightsOverflowNothing() {
        std::string file = fileOf("five");
        std::fill(std::ranges::find(file, '\n') + 1, file.end(), '\x7f');
        const Network network = *Network::parse(file);
        Random random(5);
        const Board board(randomGame(Rules{}, random).back());
        Evaluator evaluator(network, board);
        const auto [score, priorities] = opinionOf(evaluator, board);
        QCOMPARE(score, maxEvaluation);
        const auto [lowest, highest] = std::ranges::minmax(std::views::values(priorities));
        QVERIFY(lowest >= 0 && highest > 100 * priorityScale);
    }
};

QTEST_GUILESS_MAIN(EvaluatorTest)
#include "tst_evaluator.moc"
