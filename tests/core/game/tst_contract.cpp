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

    static Match emptyMatch() {
        QFETCH_GLOBAL(QString, game);
        QFETCH_GLOBAL(QString, rules);
        return *Match::start(**findGame(cli::gameKinds(), game.toStdString()),
                             {{rulesKey, rules.toStdString()}});
    }

    static Match finishedMatch(std::uint64_t seed) {
        Match match = emptyMatch();
        const GameKind& kind = match.kind();
        Random random(seed);
        const Contender weakest{kind.strategies.at(kind.levels[0].id)};
        const Contender next{kind.strategies.at(kind.levels[1].id)};
        const Status played = playOut(match, {&weakest, &next}, random);
        if (!played)
            qFatal("%s", qPrintable(errorOf(played)));
        return match;
    }

    static Match halfPlayedMatch(std::uint64_t seed) {
        Match match = finishedMatch(seed);
        for (std::size_t left = match.steps().size() / 2; left > 0; --left)
            match.undo();
        return match;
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
        const Match match = emptyMatch();
        QVERIFY(findChoice(match.kind().levels, match.kind().defaultLevel));
    }

    void aSeedGivesOneGame() {
        QCOMPARE(finishedMatch(1).moves(), finishedMatch(1).moves());
        QVERIFY(finishedMatch(1).moves() != finishedMatch(2).moves());
    }

    void nothingIsPlayedAfterTheEnd() {
        Match match = finishedMatch(3);
        QCOMPARE(errorOf(match.play(match.moves().back())), "The game is over.");
        QCOMPARE(errorOf(match.resign(Side::First)), "The game is over.");
    }

    void nonsenseIsRefusedAndChangesNothing() {
        Match match = halfPlayedMatch(4);
        const auto before = match.moves();
        for (const char* move : {"", " ", "-", ",", "A", "7", "A0", "A-1", "Z99", "A99999999999",
                                 "é1", "A1-", "A1-B2", "A1 A2", "\xff\xfe"})
            QVERIFY2(!match.play(move), move);
        QCOMPARE(match.moves(), before);
        QVERIFY(!match.undoneSteps().empty());
    }

    void recordsRoundTrip() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            Record record{seed % 2 == 0 ? finishedMatch(seed) : halfPlayedMatch(seed),
                          {PlayerInfo::human("Zoé: 100% #1"),
                           PlayerInfo::computer(emptyMatch().kind().defaultLevel)},
                          Side::Second,
                          "abc123",
                          "2026-01-02T03:04:05Z",
                          seed % 3 == 0};
            if (seed == 5)
                QVERIFY(record.match.resign(Side::Second));
            const std::string text = formatRecord(record);
            const auto read = parseRecord(text, cli::gameKinds());
            QCOMPARE(errorOf(read), "");
            QCOMPARE(formatRecord(*read), text);
            QCOMPARE(read->match.moves(), record.match.moves());
            QCOMPARE(read->match.outcome(), record.match.outcome());
            QCOMPARE(read->players, record.players);
        }
    }

    void undoAndRedoRetraceTheGame() {
        Match match = finishedMatch(5);
        const Match whole = match;
        while (!match.steps().empty()) {
            match.undo();
            QVERIFY(!match.isOver());
            QCOMPARE(&match.position(), &whole.positionAfter(match.steps().size()));
        }
        while (!match.undoneSteps().empty())
            match.redo();
        QCOMPARE(match.moves(), whole.moves());
        QCOMPARE(match.outcome(), whole.outcome());
    }

    void aNewMoveForgetsTheUndoneOnes() {
        Match match = halfPlayedMatch(6);
        QVERIFY(match.play(moveBy(match, match.kind().defaultLevel)));
        QVERIFY(match.undoneSteps().empty());
    }

    void everyLevelMovesLegallyWhenStoppedOrOutOfTime() {
        std::stop_source stopped;
        stopped.request_stop();
        for (const Match& position : {emptyMatch(), halfPlayedMatch(7)})
            for (const Choice& level : position.kind().levels)
                for (const MoveRequest& request : {MoveRequest{.stop = stopped.get_token()},
                                                   MoveRequest{.budget = {.time = 0ms}}})
                    QCOMPARE(errorOf(Match(position).play(moveBy(position, level.id, request))),
                             "");
    }

    void theCoachGivesALegalHintAndCanBeStopped() {
        std::stop_source stopped;
        stopped.request_stop();
        const Match match = halfPlayedMatch(11);
        const std::any view = match.position().view(match.position().toMove());
        QCOMPARE(
            errorOf(Match(match).play(match.kind().coach.hint(view, stopped.get_token()).move)),
            "");
        QVERIFY(reviewOf(match, {stopped.get_token()}).moves.size() <= match.moves().size());
    }

    void aReviewJudgesEveryMoveAndNamesLegalOnes() {
        Match match = finishedMatch(12);
        match.cutTo(7);
        const Review review = reviewOf(match, {.effort = 0.02});
        QCOMPARE(review.moves.size(), match.moves().size());
        for (std::size_t index = 0; index < review.moves.size(); ++index) {
            QCOMPARE(errorOf(match.positionAfter(index).play(review.moves[index].best)), "");
            QVERIFY(review.moves[index].standing >= 0 && review.moves[index].standing <= 1);
        }
    }

    void secretsChangeNoMove() {
        if (!emptyMatch().kind().hasSecrets)
            return;
        // Both games begin alike, but the second side sets up differently.
        const auto one = finishedMatch(8).moves();
        const auto other = finishedMatch(9).moves();
        QVERIFY(one[1] != other[1]);
        const Match start = emptyMatch();
        const Match a = matchAfter(start.kind(), one[0] + ' ' + one[1], start.options());
        const Match b = matchAfter(start.kind(), one[0] + ' ' + other[1], start.options());
        for (const Choice& level : start.kind().levels)
            QCOMPARE(moveBy(a, level.id, {.seed = 10}), moveBy(b, level.id, {.seed = 10}));
    }
};

QTEST_GUILESS_MAIN(ContractTest)
#include "tst_contract.moc"
