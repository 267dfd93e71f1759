#include "core/arena/series.h"
#include "core/game/review.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;
using namespace std::chrono_literals;

/// What every game promises, under each of its rule sets.
class ContractTest : public QObject {
    Q_OBJECT

    static GameTree emptyTree() {
        QFETCH_GLOBAL(QString, game);
        QFETCH_GLOBAL(QString, rules);
        return *GameTree::start(**findGame(cli::gameKinds(), game.toStdString()),
                                {{rulesKey, rules.toStdString()}});
    }

    static GameTree finishedTree(std::uint64_t seed) {
        GameTree tree = emptyTree();
        const GameKind& kind = tree.kind();
        Random random(seed);
        const Contender weakest{kind.strategies.at(kind.levels[0].id)};
        const Contender next{kind.strategies.at(kind.levels[1].id)};
        const Status played = playOut(tree, {&weakest, &next}, random);
        if (!played)
            qFatal("%s", qPrintable(errorOf(played)));
        return tree;
    }

    static GameTree halfPlayedTree(std::uint64_t seed) {
        GameTree tree = finishedTree(seed);
        for (std::size_t left = tree.ply() / 2; left > 0; --left)
            tree.undo();
        return tree;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("rules");
        for (const GameKind* kind : cli::gameKinds())
            for (const Choice& rules : kind->options.front().choices)
                QTest::addRow("%s %s", kind->id.c_str(), rules.id.c_str())
                    << QString::fromStdString(kind->id) << QString::fromStdString(rules.id);
    }

    void declaresItsDefaultLevel() {
        const GameTree tree = emptyTree();
        QVERIFY(findChoice(tree.kind().levels, tree.kind().defaultLevel));
    }

    void aSeedGivesOneGame() {
        QCOMPARE(finishedTree(1).moves(), finishedTree(1).moves());
        QVERIFY(finishedTree(1).moves() != finishedTree(2).moves());
    }

    void nothingIsPlayedAfterTheEnd() {
        GameTree tree = finishedTree(3);
        QCOMPARE(errorOf(tree.play(tree.moves().back())), "The game is over.");
        QCOMPARE(errorOf(tree.terminate(Termination::Resignation, Seat::First)),
                 "The game is over.");
    }

    void nonsenseIsRefusedAndChangesNothing() {
        GameTree tree = halfPlayedTree(4);
        const auto before = tree.moves();
        for (const char* move : {"", " ", "-", ",", "A", "7", "A0", "A-1", "Z99", "A99999999999",
                                 "é1", "A1-", "A1-B2", "A1 A2", "\xff\xfe"})
            QVERIFY2(!tree.play(move), move);
        QCOMPARE(tree.moves(), before);
        QVERIFY(tree.next());
    }

    void recordsRoundTrip() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Record record{seed % 2 == 0 ? finishedTree(seed) : halfPlayedTree(seed),
                          {PlayerInfo::human("Zoé: 100% #1"),
                           PlayerInfo::computer(emptyTree().kind().defaultLevel)},
                          Seat::Second,
                          "abc123",
                          "2026-01-02T03:04:05Z",
                          {},
                          seed % 3 == 0,
                          seed % 4 == 0};
            if (seed == 5)
                QVERIFY(record.tree.terminate(Termination::Resignation, Seat::Second));
            const std::string text = formatRecord(record);
            const auto read = parseRecord(text, cli::gameKinds());
            QCOMPARE(errorOf(read), "");
            QCOMPARE(formatRecord(*read), text);
            QCOMPARE(read->tree.moves(), record.tree.moves());
            QCOMPARE(read->tree.outcome(), record.tree.outcome());
            QCOMPARE(read->players, record.players);
        }
    }

    void undoAndRedoRetraceTheGame() {
        GameTree tree = finishedTree(5);
        const GameTree whole = tree;
        while (!tree.playedLine().empty()) {
            tree.undo();
            QVERIFY(!tree.isOver());
            QCOMPARE(&tree.position(), whole.positionAt(whole.nodeAt(tree.ply())).get());
        }
        while (tree.next())
            tree.redo();
        QCOMPARE(tree.moves(), whole.moves());
        QCOMPARE(tree.outcome(), whole.outcome());
    }

    void anotherMoveAfterUndoKeepsTheOldLineAsAVariation() {
        const GameTree whole = finishedTree(6);
        GameTree tree = whole;
        tree.goTo(tree.nodeAt(2));
        const NodeId undone = *tree.next();
        for (std::uint64_t seed = 0; tree.ply() == 2 || tree.current() == undone; ++seed) {
            tree.goTo(whole.nodeAt(2));
            QVERIFY(seed < 100 && tree.play(moveBy(tree, tree.kind().levels[0].id, {seed})));
        }
        QVERIFY(!tree.next());
        QCOMPARE(tree.children(whole.nodeAt(2)), std::vector({tree.current(), undone}));
        tree.goTo(whole.current());
        QCOMPARE(tree.moves(), whole.moves());
    }

    void declaresTheHooksThatItsInfoNeeds() {
        const GameTree tree = finishedTree(3);
        const Position& end = tree.position();
        QCOMPARE(end.measure(Seat::First).size(), tree.kind().metrics.size());
        QCOMPARE(end.observe(Seat::First).empty(), tree.kind().learningLevel.empty());
        QCOMPARE(end.answer(Seat::First).empty(), !tree.kind().secrets);
        QVERIFY(!tree.endReason().empty());
    }

    void everyLevelMovesLegallyWhenStoppedOrOutOfTime() {
        std::stop_source stopped;
        stopped.request_stop();
        for (const GameTree& position : {emptyTree(), halfPlayedTree(7)})
            for (const Choice& level : position.kind().levels)
                for (const MoveRequest& request : {MoveRequest{.stop = stopped.get_token()},
                                                   MoveRequest{.budget = {.time = 0ms}}})
                    QCOMPARE(errorOf(GameTree(position).play(moveBy(position, level.id, request))),
                             "");
    }

    void theCoachGivesALegalHintAndCanBeStopped() {
        std::stop_source stopped;
        stopped.request_stop();
        const GameTree tree = halfPlayedTree(11);
        const Hint hint = tree.kind().hint(tree.position(), stopped.get_token());
        QCOMPARE(errorOf(GameTree(tree).play(hint.move)), "");
        QVERIFY(reviewOf(tree, {stopped.get_token()}).moves.empty());
    }

    void aReviewJudgesEveryMoveAndNamesLegalOnes() {
        GameTree tree = finishedTree(12);
        tree.goTo(tree.nodeAt(std::min<std::size_t>(7, tree.ply())));
        const Review review = reviewOf(tree, {.effort = 0.02});
        QCOMPARE(review.moves.size(), tree.moves().size());
        for (std::size_t index = 0; index < review.moves.size(); ++index) {
            QCOMPARE(errorOf(tree.positionAt(tree.nodeAt(index))->play(review.moves[index].best)),
                     "");
            QVERIFY(review.moves[index].standing >= 0 && review.moves[index].standing <= 1);
        }
    }

    void secretsChangeNoMove() {
        if (!emptyTree().kind().secrets)
            return;
        // Both games begin alike, but the second seat sets up differently.
        const auto one = finishedTree(8).moves();
        const auto other = finishedTree(9).moves();
        QVERIFY(one[1] != other[1]);
        const GameTree start = emptyTree();
        const GameTree a = treeAfter(start.kind(), one[0] + ' ' + one[1], start.options());
        const GameTree b = treeAfter(start.kind(), one[0] + ' ' + other[1], start.options());
        for (const Choice& level : start.kind().levels)
            QCOMPARE(moveBy(a, level.id, {.seed = 10}), moveBy(b, level.id, {.seed = 10}));
    }
};

QTEST_GUILESS_MAIN(ContractTest)
#include "tst_contract.moc"
