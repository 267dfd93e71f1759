#include "core/morpion/game.h"
#include "core/morpion/players.h"
#include "core/morpion/solver.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::morpion;
using namespace quadrille::test;

class MorpionTest : public QObject {
    Q_OBJECT

    struct Node {
        State state;
        /// With best play, for the side to move: 1, 0 or -1.
        int value = -1;
        std::map<ColourOutcome, int> games = {};
    };

    static int keyOf(const State& state) {
        int key = 0;
        for (const Cell square : state.rules.board.cells())
            key =
                3 * key + (state.stones[square] ? 1 + static_cast<int>(*state.stones[square]) : 0);
        return key;
    }

    const Node& solve(const State& state) {
        if (const auto known = tree_.find(keyOf(state)); known != tree_.end())
            return known->second;
        Node node{state};
        if (state.outcome != ColourOutcome::Undecided) {
            node.value = state.outcome == ColourOutcome::Draw ? 0 : -1;
            node.games[state.outcome] = 1;
        } else {
            for (const Cell square : legalMoves(state)) {
                const Node& child = solve(*play(state, square));
                node.value = std::max(node.value, -child.value);
                for (const auto& [outcome, count] : child.games)
                    node.games[outcome] += count;
            }
        }
        return tree_[keyOf(state)] = node;
    }

    std::map<int, Node> tree_;

private slots:
    void initTestCase() { solve(State{rulesFor(3, 3)}); }

    void theGameTreeHasItsKnownSize() {
        QCOMPARE(tree_.size(), 5478U);
        const auto& games = solve(State{rulesFor(3, 3)}).games;
        QCOMPARE(games.at(ColourOutcome::FirstWins), 131'184);
        QCOMPARE(games.at(ColourOutcome::SecondWins), 77'904);
        QCOMPARE(games.at(ColourOutcome::Draw), 46'080);
    }

    void perfectKeepsTheValueEverywhere() {
        for (const auto& [key, node] : tree_)
            for (std::uint64_t seed = 0; seed < 3 && node.state.outcome == ColourOutcome::Undecided;
                 ++seed)
                QCOMPARE(-solve(*play(node.state, playPerfect(node.state, {seed + key}))).value,
                         node.value);
    }

    void everyLevelTakesAWinInOne() {
        const auto levels = Morpion::levels();
        for (const auto& [key, node] : tree_) {
            const State& state = node.state;
            const auto wins = [&](Cell square) {
                return winner(play(state, square)->outcome).has_value();
            };
            if (state.outcome == ColourOutcome::Undecided &&
                std::ranges::any_of(legalMoves(state), wins))
                for (const auto& level : levels)
                    QVERIFY(wins(
                        std::get<Cell>(level.strategy(state, {static_cast<std::uint64_t>(key)}))));
        }
    }

    void perfectVariesAmongTheBestMoves() {
        std::set<std::string> replies;
        for (std::uint64_t seed = 0; seed < 40; ++seed)
            replies.insert(moveBy(treeAfter(kind(), "B2"), "perfect", {seed}));
        QCOMPARE(replies, (std::set<std::string>{"A1", "A3", "C1", "C3"}));
    }

    void mediumBlocksButCanBeBeaten() {
        QCOMPARE(moveBy(treeAfter(kind(), "A1 B2 A2"), "medium"), "A3");
        std::set<Outcome> outcomes;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            GameTree tree = treeAfter(kind(), "B2");
            while (!tree.isOver())
                QVERIFY(
                    tree.play(moveBy(tree, tree.ply() % 2 == 0 ? "perfect" : "medium", {seed})));
            outcomes.insert(tree.outcome());
        }
        QCOMPARE(outcomes, (std::set{Outcome::FirstWins, Outcome::Draw}));
    }

    void someoneWhoOnlyWinsAndBlocksBeatsEasy() {
        Random random(1);
        int wins = 0;
        for (int game = 0; game < 200; ++game) {
            const Colour blocker = bothColours.at(game % 2);
            State state{rulesFor(3, 3)};
            while (state.outcome == ColourOutcome::Undecided)
                state = *play(state, (state.toMove == blocker ? playMedium
                                                              : playEasy)(state, {random.next()}));
            wins += winner(state.outcome) == blocker ? 1 : 0;
        }
        QVERIFY2(wins > 100, QByteArray::number(wins));
    }

    void theLastSquareCanWinOrDraw() {
        QCOMPARE(treeAfter(kind(), "A3 B3 A2 C3 C2 B2 B1 C1 A1").outcome(), Outcome::FirstWins);
        QCOMPARE(treeAfter(kind(), "A3 B3 C3 B2 A2 C2 B1 A1 C1").outcome(), Outcome::Draw);
    }

    void onFourByFourPerfectAgreesWithPlainNegamax() {
        Random random(2);
        for (int trial = 0; trial < 60; ++trial) {
            State state{rulesFor(4, 4)};
            while (state.moves.size() < 9 && state.outcome == ColourOutcome::Undecided)
                state = *play(state, random.pick(legalMoves(state)));
            tree_.clear();
            for (const SolvedMove& move : state.outcome == ColourOutcome::Undecided
                                              ? solveMoves(state)
                                              : std::vector<SolvedMove>())
                QCOMPARE(std::clamp(move.value, -1, 1), -solve(*play(state, move.square)).value);
        }
    }

    void onFourByFourPerfectNeverLoses() {
        Random random(3);
        for (int game = 0; game < 20; ++game) {
            const Colour perfect = bothColours.at(game % 2);
            State state{rulesFor(4, 4)};
            while (state.outcome == ColourOutcome::Undecided)
                state = *play(state, state.toMove == perfect ? playPerfect(state, {random.next()})
                                                             : playMedium(state, {random.next()}));
            QVERIFY(state.outcome != winFor(opponent(perfect)));
        }
    }

    void fiveInARowHasNoCaptureAndSixWins() {
        const OptionValues five{{rulesKey, "five"}};
        QCOMPARE(
            viewOf<State>(treeAfter(kind(), "A1 B1 O15 C1 D1", five)).stones.count(Colour::Second),
            2);
        const GameTree almost = treeAfter(kind(), "A1 O1 B1 O3 C1 O5 E1 O7 F1 O9", five);
        for (const Choice& level : kind().levels)
            QCOMPARE(moveBy(almost, level.id), "D1");
        GameTree won = almost;
        QVERIFY(won.play("D1"));
        QCOMPARE(won.outcome(), Outcome::FirstWins);
    }

    void aMarkedSquareIsRefused() {
        QCOMPARE(errorOf(treeAfter(kind(), "B2").play("b2")), "B2 is already marked.");
    }
};

QTEST_GUILESS_MAIN(MorpionTest)
#include "tst_morpion.moc"
