#include "core/game/review.h"
#include "core/game/review_summary.h"
#include "core/lines/coach/advice.h"
#include "core/lines/engine/openings.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/solver.h"
#include "core/lines/position_key.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::lines;
using namespace quadrille::test;

/// The engine and the coach claim no more than they know.
class ClaimsTest : public QObject {
    Q_OBJECT

    static GameTree gameOf(const std::string& rules, std::string_view moves = {}) {
        return treeAfter(rules == "pente" || rules == "keryo" ? pente::kind() : morpion::kind(),
                         moves, {{rulesKey, rules}});
    }

    static AnalysisLines linesOf(const GameTree& game, bool wantsProof) {
        AnalysisLines lines;
        game.position().analyse({.report = [&](const AnalysisLines& found) { lines = found; },
                                 .time = std::chrono::milliseconds(300),
                                 .wantsProof = wantsProof});
        return lines;
    }

    /// Plays the proof's moves against one defence after another, and gives how the game ends.
    static ColourOutcome walkProof(GameTree game, Random& random) {
        while (!game.isOver()) {
            const AnalysisLines step = linesOf(game, true);
            if (step.empty())
                return ColourOutcome::Undecided;
            for (const std::string& move : random.pick(step).moves)
                std::ignore = game.play(move);
        }
        return game.outcomeByColour();
    }

private slots:
    void aBlockOnAPointThatIsForbiddenToBlackIsSeen() {
        const GameTree game = gameOf("renju", "E5 F4 F5 E7 B3 D5 E3 E4 G4 D6 H3 E6");
        QVERIFY(!engine::seemsWon(engine::search(viewOf<State>(game), {{50'000}}).score()));
    }

    void aDecisiveScoreHoldsAgainstEveryMove_data() {
        QTest::addColumn<QString>("rules");
        for (const char* rules : {"pente", "keryo", "gomoku", "renju"})
            QTest::newRow(rules) << rules;
    }

    void aDecisiveScoreHoldsAgainstEveryMove() {
        QFETCH(const QString, rules);
        Random random(1);
        for (int claims = 0; claims < 6;) {
            State state =
                engine::randomOpening(viewOf<State>(gameOf(rules.toStdString())).rules, 8, random);
            while (state.outcome == ColourOutcome::Undecided && state.moves.size() < 60) {
                const engine::SearchResult found = engine::search(state, {{3000}});
                state = *play(state, found.move());
                if (engine::isWin(found.score()) && state.outcome == ColourOutcome::Undecided) {
                    QVERIFY(engine::proveLoss(state, {2'000'000}));
                    ++claims;
                    break;
                }
            }
        }
    }

    void aWinIsOnlyLikelyUntilTheFarDefencesAreTried() {
        const auto state = viewOf<State>(gameOf("pente", "K10 A1 N10 A19 K13 T1 L13 T19"));
        const int likely =
            engine::search(state, {.limits = {50'000}, .provesResult = false}).score();
        QVERIFY(engine::seemsWon(likely) && !engine::isWin(likely));
        QVERIFY(engine::isWin(engine::search(state, {{2'000'000}}).score()));
    }

    void aProofHasAnAnswerToEveryDefence() {
        Random random(1);
        for (const char* rules : {"five", "gomoku", "renju", "gomoku-swap2"}) {
            const GameTree game = gameOf(rules, "H8 A1 I8 A15 H9 O1 H10");
            const AnalysisLines step = linesOf(game, true);
            QCOMPARE(step.size(), legalMoves(viewOf<State>(game)).size());
            QCOMPARE(walkProof(game, random), ColourOutcome::FirstWins);
        }
        QCOMPARE(walkProof(gameOf("pente", "K10 A1 N10 A19 L10 T1"), random),
                 ColourOutcome::FirstWins);
    }

    void theLinesAreDifferentIdeas() {
        for (const GameTree& game :
             {gameOf("pente", "K10"), gameOf("five", "H8 I9"), gameOf("3x3")}) {
            std::set<Cell> ideas;
            for (const AnalysisLine& line : linesOf(game, false))
                QVERIFY(ideas
                            .insert(game.position().key()->classOf(
                                *game.position().parseCell(line.moves.front())))
                            .second);
            QVERIFY(!ideas.empty());
        }
    }

    void aGameAndItsMirrorImagesGetTheSameReview() {
        const GameTree game = gameOf("pente", "K10 K9 N10 M8 N12 N9 O10 L7 M10 L10 M13 K6");
        const Review review = reviewOf(game, {.effort = 0.01});
        for (unsigned index = 1; index < Symmetry::count; ++index) {
            const auto turn = [&](Cell point) { return Symmetry{index}.apply({19, 19}, point); };
            const auto rename = [&](const std::string& move) {
                return formatMove({}, turn(*parseMove({}, move)));
            };
            QCOMPARE(Symmetry{index}.inverse().apply({19, 19}, turn({1, 4})), Cell(1, 4));
            const Review other = reviewOf(*game.rewritten(rename), {.effort = 0.01});
            for (std::size_t ply = 0; ply < game.ply(); ++ply) {
                QCOMPARE(other.moves[ply].verdict, review.moves[ply].verdict);
                QCOMPARE(other.moves[ply].standing, review.moves[ply].standing);
                QCOMPARE(other.moves[ply].best, rename(review.moves[ply].best));
                if (!review.moves[ply].line.empty())
                    QCOMPARE(other.moves[ply].line[0].cell, turn(review.moves[ply].line[0].cell));
            }
        }
    }

    void anErrorInASwapOpeningOrAPassIsFound_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("blamed");
        const char* taraguchi = "renju-taraguchi";
        QTest::newRow("a fourth stone that leaves ten good fifths")
            << taraguchi
            << "H8 I7 J6 E11 offer offer-J7 offer-K7 offer-I8 offer-G7 offer-H6 offer-G6 offer-H5 "
               "offer-K9 offer-K6 offer-H9 K9 I8 I6"
            << 3;
        QTest::newRow("a good fifth move kept in the place of a poor one")
            << taraguchi
            << "H8 I7 J6 E11 offer offer-J7 offer-K7 offer-I8 offer-G7 offer-H6 offer-G6 offer-H5 "
               "offer-K9 offer-K6 offer-A1 J7 I8 I6"
            << 15;
        QTest::newRow("a sixth stone without a choice") << taraguchi << "H8 H9 I8 I9 G7 A1 G8" << 5;
        QTest::newRow("a pass that lets a win go")
            << taraguchi << "H8 H9 I8 I9 J8 G9 pass F9 pass E9" << 6;
        QTest::newRow("a lopsided start") << "gomoku-swap2" << "H8 A1 H9 black B1 H10" << 2;
        QTest::newRow("the worse colour") << "gomoku-swap2" << "H8 A1 H9 white B1 H10" << 3;
    }

    void anErrorInASwapOpeningOrAPassIsFound() {
        QFETCH(QString, rules);
        QFETCH(QString, moves);
        QFETCH(int, blamed);
        const GameTree game = gameOf(rules.toStdString(), moves.toStdString());
        const Review review = reviewOf(game, {.effort = 0.1});
        const Judgement& error = review.moves.at(blamed);
        QVERIFY(error.verdict >= Verdict::Mistake);
        QVERIFY(error.best != game.moves().at(blamed));
        QVERIFY(game.positionAt(game.nodeAt(blamed))->play(error.best));
        QVERIFY(!review.moves.front().isError());
    }

    void anyGameWithSwapsAndPassesGetsLegalAdvice() {
        Random random(27);
        for (int round = 0; round < 24; ++round) {
            GameTree game = gameOf(round % 3 == 0 ? "gomoku-swap2" : "renju-taraguchi");
            while (!game.isOver() && game.ply() < 28) {
                const std::string point =
                    game.position().formatCell({5 + random.below(5), 5 + random.below(5)});
                const std::array<std::string, 8> moves{point,   point,   point,   "offer-" + point,
                                                       "offer", "black", "white", "pass"};
                std::ignore = game.play(random.pick(moves));
            }
            const Review review = reviewOf(game, {.effort = 0.003});
            QCOMPARE(review.moves.size(), game.ply());
            for (std::size_t ply = 0; const Judgement& move : review.moves) {
                QVERIFY(game.positionAt(game.nodeAt(ply))->play(move.best));
                QVERIFY(!move.isError() || move.best != game.moves()[ply]);
                QVERIFY(move.standing >= 0 && move.standing <= 1);
                ++ply;
            }
        }
    }

    void theWordsOfAReviewAgreeWithItsFigures() {
        Record record{gameOf("five", "H8 A1 I9 A15 I8 O1 J8 G8 K8 L8 J10 K11 G7 O15 F6"),
                      {PlayerInfo::computer("club"), PlayerInfo::human()}};
        const Review review = reviewOf(record.tree, {.effort = 0.05});
        for (const Judgement& move : review.moves)
            if (move.verdict >= Verdict::Mistake || verdictFor(move.cost) >= Verdict::Mistake)
                QCOMPARE(move.verdict, verdictFor(move.cost));

        Review invented{{}, std::vector<Judgement>(record.tree.ply())};
        invented.moves[5] = {.verdict = Verdict::Inaccuracy, .cost = 0.15};
        invented.moves[7] = {.verdict = Verdict::Blunder, .cost = 0.45};
        for (const int late : {9, 11, 13})
            invented.moves[late] = {.verdict = Verdict::Good, .wasLost = true};
        const ReviewSummary summary = summarise(record, invented);
        QCOMPARE(summary.praise.front().english(),
                 "Until the game was lost, 2 of your 4 moves were sound.");
        QCOMPARE(summary.moments.size(), 2);
    }
};

QTEST_GUILESS_MAIN(ClaimsTest)
#include "tst_claims.moc"
