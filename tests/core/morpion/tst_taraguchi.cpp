#include "core/game/review.h"
#include "core/lines/records/writers.h"
#include "core/lines/renju_openings.h"
#include "core/lines/taraguchi.h"
#include "core/morpion/game.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::lines;
using namespace quadrille::test;

class TaraguchiTest : public QObject {
    Q_OBJECT

    static constexpr const char* tenOffers =
        "H8 H9 I9 G7 offer offer-A1 offer-B1 offer-C1 offer-D1 offer-E1 offer-F1 offer-G1 "
        "offer-H1 offer-I1 offer-J1";

    static GameTree after(const std::string& moves) {
        return treeAfter(morpion::kind(), moves, {{rulesKey, "renju-taraguchi"}});
    }

    static QString refusal(const std::string& moves, const char* move) {
        return errorOf(after(moves).play(move));
    }

    static StoneOrChoice anyMove(const State& state, Random& random) {
        const Phase phase = phaseOf(state);
        if (phase == Phase::ChooseOrOffer && random.chance(0.4))
            return Offer();
        if (mayChooseColour(state))
            return random.pick(bothColours);
        if (phase == Phase::Offer)
            return Offer{random.pick(taraguchi::pointsToOffer(state))};
        if (phase == Phase::Keep)
            return random.pick(state.offers);
        if (mayPass(state) && random.chance(0.3))
            return Pass();
        return random.pick(phase == Phase::Arrange ? taraguchi::pointsInReach(state)
                                                   : legalMoves(state));
    }

private slots:
    void eachOfTheFirstFiveStonesHasItsSquare() {
        QCOMPARE(refusal("", "H9"), "The first stone goes on the centre, H8.");
        QCOMPARE(refusal("H8", "H10"), "Stone 2 goes within the central square of 3 × 3.");
        QCOMPARE(refusal("H8 H9", "H11"), "Stone 3 goes within the central square of 5 × 5.");
        QCOMPARE(refusal("H8 H9 J10", "H12"), "Stone 4 goes within the central square of 7 × 7.");
        QCOMPARE(refusal("H8 H9 J10 K11", "H13"),
                 "Stone 5 goes within the central square of 9 × 9.");
        QCOMPARE(refusal("H8 H9 J10 K11 L12", "A1"), "");
    }

    void theOtherPlayerMaySwapOnceAfterEach() {
        QCOMPARE(after("H8").position().toMove(), Seat::Second);
        const GameTree swapped = after("H8 black");
        QCOMPARE(swapped.position().toMove(), Seat::First);
        QCOMPARE(swapped.position().colourOf(Seat::First), Colour::Second);
        QCOMPARE(refusal("H8 black", "black"), "There is no colour to choose now.");
        QCOMPARE(after("H8 black H9 white").position().colourOf(Seat::First), Colour::First);
        QCOMPARE(refusal("H8 H9 I9 G7 white J10", "black"), "");
        QCOMPARE(refusal("H8 H9 I9 G7 J10 A1", "white"), "There is no colour to choose now.");
    }

    void whiteKeepsOneOfTenFifthMovesAndPlaysOn() {
        QCOMPARE(refusal("H8 H9 I9 G7 white", "offer"), "There is no fifth move to offer now.");
        QCOMPARE(refusal("H8 H9 I9 G7 offer", "A1"), "Black has yet to offer ten fifth moves.");
        QCOMPARE(refusal("H8 H9 H10 H7 offer offer-G8", "offer-I8"),
                 "That is the mirror image of G8, which has been offered already.");
        QCOMPARE(refusal(tenOffers, "K1"), "K1 is not one of the ten moves on offer.");

        GameTree game = after(tenOffers);
        QCOMPARE(game.position().toMove(), Seat::Second);
        QVERIFY(game.play("C1"));
        QCOMPARE(viewOf<State>(game).stones[Cell(14, 2)], Colour::First);
        QCOMPARE(game.position().toMove(), Seat::Second);
        QCOMPARE(errorOf(game.play("black")), "There is no colour to choose now.");
    }

    void twoPassesDrawOnceTheOpeningIsOver() {
        QCOMPARE(refusal("H8 H9 I9 G7 J10 white", "pass"), "Nobody may pass during the opening.");
        QVERIFY(!after("H8 H9 I9 G7 J10 A1 pass A2 pass").isOver());
        const GameTree drawn = after("H8 H9 I9 G7 J10 A1 pass pass");
        QCOMPARE(drawn.outcome(), Outcome::Draw);
        QCOMPARE(drawn.endReason(), "passes");
    }

    void theComputerTakesADrawOnlyWhenItIsBehind() {
        QCOMPARE(moveBy(after("H8 G7 H9 E5 I9 A1 pass"), "expert"), "pass");
        QVERIFY(moveBy(after("H8 G7 H9 E5 I9 A1 H10 pass"), "expert") != "pass");
    }

    void everyStartIsOneOfTwentySixOpenings() {
        std::set<std::string> names;
        const auto first = viewOf<State>(after("H8"));
        for (const Cell second : legalMoves(first))
            for (const State two = *play(first, second); const Cell third : legalMoves(two))
                names.insert(openingNameOf(*play(two, third)));
        QCOMPARE(names.size(), 26);
        QVERIFY(!names.contains(""));
        QCOMPARE(openingNameOf(viewOf<State>(after("H8 G8 G7"))), "Kagetsu (D4)");
        QCOMPARE(openingNameOf(viewOf<State>(after("H8 G7 I7"))), "Hogetsu (I7)");
    }

    void eachLevelAndTheCoachPlayEveryPartOfTheOpening() {
        const MoveRequest quickly{.budget = {std::chrono::milliseconds(10)}};
        GameTree game = after(std::string(tenOffers) + " C1");
        while (game.ply() > 0) {
            game.undo();
            for (const char* level : {"novice", "club", "master"})
                QVERIFY(game.position().play(moveBy(game, level, quickly)));
            if (game.ply() % 5 == 0)
                QVERIFY(game.position().play(morpion::kind().hint(game.position(), {}).move));
        }
        const GameTree whole = after(std::string(tenOffers) + " C1 G8 I8");
        QCOMPARE(reviewOf(whole, {.effort = 0.01}).moves.size(), whole.ply());
    }

    void itOffersTenWhenTheyAreAllGoodAndKeepsTheWorst() {
        QCOMPARE(moveBy(after("H8 H9 I9 K5"), "champion"), "offer");
        QCOMPARE(moveBy(after("H8 H9 I9 G7 offer offer-I8 offer-I10 offer-J8 offer-G8 offer-A1 "
                              "offer-J10 offer-I7 offer-G10 offer-J9 offer-H7"),
                        "champion"),
                 "A1");
    }

    void anyGameReadsBackTheSameFromEachFormat() {
        Random random(1);
        for (int round = 0; round < 150; ++round) {
            Record record{after(""), {PlayerInfo::human("Ann"), PlayerInfo::human("Bob")}};
            for (int left = 3 + random.below(22); left > 0 && !record.tree.isOver(); --left) {
                const auto state = viewOf<State>(record.tree);
                QVERIFY(record.tree.play(formatStoneOrChoice(state.rules, anyMove(state, random))));
            }
            auto expected = viewOf<State>(record.tree);
            // The other formats have no place for the bare intention to offer.
            if (expected.isOffering && expected.offers.empty())
                continue;
            std::ranges::sort(expected.offers);
            for (const std::string& text :
                 {formatRecord(record), formatPgn(record)->text, formatSgf(record)->text}) {
                const ReadResult read = gamesIn(QByteArray::fromStdString(text))->front();
                QVERIFY2(!read.fault, text.c_str());
                auto back = viewOf<State>(read.record->tree);
                std::ranges::sort(back.offers);
                QVERIFY2(back == expected, text.c_str());
                QCOMPARE(read.record->players.first.name, "Ann");
            }
        }
    }

    void variationsKeepTheirOwnFifthMoves() {
        Record record{after(std::string(tenOffers) + " C1 G8")};
        GameTree& tree = record.tree;
        QVERIFY(tree.addMove(tree.nodeAt(15), "D1"));
        QVERIFY(tree.addMove(*tree.addMove(tree.nodeAt(3), "G8"), "J10"));
        const Export written = *formatSgf(record);
        QVERIFY(written.losses.empty());
        const ReadResult read = gamesIn(QByteArray::fromStdString(written.text))->front();
        QVERIFY(!read.warning && !read.fault);
        QCOMPARE(QByteArray::fromStdString(formatRecord(*read.record)).count("offer-"), 10);
    }

    void theCoachKnowsThatASecondPassDraws() {
        GameTree game = after("H8 H9 I8 G7 J8 A1 K8 A3 pass");
        QCOMPARE(morpion::kind().hint(game.position(), {}).move, "pass");
        for (const bool wantsProof : {false, true}) {
            AnalysisLines lines;
            game.position().analyse({.report = [&](const AnalysisLines& found) { lines = found; },
                                     .wantsProof = wantsProof});
            QCOMPARE(lines.empty() ? "" : lines.front().moves.front(), wantsProof ? "" : "pass");
        }
        QVERIFY(game.play("A7"));
        const Judgement last = reviewOf(game, {.effort = 0.01}).moves.back();
        QCOMPARE(last.verdict, Verdict::Blunder);
        QCOMPARE(last.best, "pass");
    }

    void theEngineWeighsOnlyTheMovesOnOffer() {
        AnalysisLines lines;
        after(tenOffers).position().analyse(
            {.report = [&](const AnalysisLines& found) { lines = found; },
             .time = std::chrono::milliseconds(100)});
        QVERIFY(!lines.empty());
        for (const AnalysisLine& line : lines)
            QCOMPARE(refusal(tenOffers, line.moves.front().c_str()), "");
        QVERIFY(lines.front().chance <= lines.back().chance);
    }

    void aFileThatLacksTheSwapsOpensAsPlainRenju() {
        const auto rulesOfFile = [](const char* text) {
            return gamesIn(text)->front().record->tree.options().at(rulesKey);
        };
        QCOMPARE(rulesOfFile("[Game \"Renju Taraguchi-10\"] H8 H9 I9 G7 A1 *"), "renju");
        QVERIFY(digest("[Game \"Renju Taraguchi-10\"] [Swaps \"R-x\"] H8 H9 *").contains("R-x"));
    }
};

QTEST_GUILESS_MAIN(TaraguchiTest)
#include "tst_taraguchi.moc"
