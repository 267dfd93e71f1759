#include "core/lines/coach/threats.h"
#include "core/lines/engine/solver.h"
#include "core/pente/variants.h"
#include "tests/support/games.h"
#include "tests/support/pente.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::pente;
using namespace quadrille::test;

class PenteVariantsTest : public QObject {
    Q_OBJECT

    static Rules rulesOf(const char* id) { return variantOf({{rulesKey, id}}).rules; }
    static State after(const State& state, std::string_view moves) {
        State next = state;
        for (const std::string_view move : words(moves))
            next = *play(next, pentePoint(move));
        return next;
    }
    static std::string turnsOf(const char* rules, std::string_view moves) {
        std::string players;
        const GameTree tree = treeAfter(kind(), moves, {{rulesKey, rules}});
        for (const NodeId node : tree.playedLine())
            players += tree.node(node).seat == Seat::First ? '1' : '2';
        return players;
    }

private slots:
    void keryoTakesThreeAndNeedsFifteen() {
        const State taken = after(pentePosition("D4", "E4 F4 G4", {11, 0}, rulesOf("keryo")), "H4");
        QCOMPARE(std::pair(taken.captured.first, taken.outcome),
                 std::pair(14, ColourOutcome::Undecided));
        QCOMPARE(after(pentePosition("D4", "E4 F4 G4", {12, 0}, rulesOf("keryo")), "H4").outcome,
                 ColourOutcome::FirstWins);
    }

    void gPenteClosesTheCross() {
        const GameTree tree = treeAfter(kind(), "K10 L9", {{rulesKey, "g-pente"}});
        QCOMPARE(legalMoves(viewOf<State>(tree)).size(), 361U - 25 - 8);
        QVERIFY(errorOf(GameTree(tree).play("O10")).contains("five points"));
    }

    void inBoatAFiveMustSurviveTheAnswer() {
        const State start = pentePosition("D4 E4 F4 G4 E5", "C4 E6", {}, rulesOf("boat"));
        const State five = after(start, "H4");
        QCOMPARE(five.outcome, ColourOutcome::Undecided);
        QCOMPARE(after(five, "T1").outcome, ColourOutcome::FirstWins);
        QCOMPARE(after(five, "E3").outcome, ColourOutcome::Undecided);
        QCOMPARE(describeMove(start, pentePoint("H4")).english(),
                 "It makes five, which wins unless a capture breaks it.");
        QCOMPARE(describeMove(five, pentePoint("E3")).english(),
                 "It breaks the opponent's five by a capture.");
        QCOMPARE(describeMove(five, pentePoint("T1")).english(),
                 "It ends the game in the opponent's favour.");
        QCOMPARE(engine::solve(start, {.nodes = 20'000})->moves, 2);
        const GameTree pending = treeAfter(kind(), "K10 J10 L10 L12 M10 A1 N10 A3 L11 A5 O10",
                                           {{rulesKey, "boat"}, {freeThirdMoveKey, "yes"}});
        for (const char* level : {"magazine", "amateur", "master"})
            QCOMPARE(moveBy(pending, level), "L9");
    }

    void inPoofABracketedPairGoesAndATieGoesOn() {
        const State start = pentePosition("E4 F7", "D4 G4 F5 F6", {8, 8}, rulesOf("poof"));
        const State tie = after(start, "F4");
        QCOMPARE(tie.captured, (PerColour<int>{10, 10}));
        QCOMPARE(tie.outcome, ColourOutcome::Undecided);
        QCOMPARE(tie.stones.count(Colour::First), 1);
        QCOMPARE(describeMove(start, pentePoint("F4")).english(),
                 "It gives up 2 stones in a bracket.");
        QCOMPARE(after(pentePosition("E4", "D4 G4", {0, 8}, rulesOf("poof")), "F4").outcome,
                 ColourOutcome::SecondWins);
        const State four = pentePosition("C4 H6", "D4 E4 F4 G4 H5", {}, rulesOf("poof"));
        QCOMPARE(describeMove(four, pentePoint("H3")).english(),
                 "It keeps the opponent from winning at once.");
    }

    void theOpeningsPassTheTurnAsTheyShould() {
        QCOMPARE(turnsOf("d-pente", "A1 B2 C3 D4 white E5 F6"), "1111221");
        QCOMPARE(turnsOf("d-pente", "A1 B2 C3 D4 black E5 F6"), "1111212");
        QCOMPARE(turnsOf("d-pente", "A1 B2 C3 D4 E5 F6"), "111121");
        QCOMPARE(turnsOf("swap2", "A1 B2 C3 white D4 E5"), "111212");
        QCOMPARE(turnsOf("swap2", "A1 B2 C3 black D4 E5"), "111221");
        QCOMPARE(turnsOf("swap2", "A1 B2 C3 D4 E5 white F6 G7"), "11122121");
        QCOMPARE(errorOf(treeAfter(kind(), "A1", {{rulesKey, "swap2"}}).play("white")),
                 "There is no colour to choose now.");
    }

    void aStrongLevelTakesTheWinningColour() {
        const OptionValues swap2{{rulesKey, "swap2"}};
        QCOMPARE(moveBy(treeAfter(kind(), "K10 A1 L10 T1 M10", swap2), "expert"), "white");
        QCOMPARE(moveBy(treeAfter(kind(), "A1 K10 T1 M10 A19", swap2), "expert"), "black");
    }

    // The plain rules are the judge.
    void theSolversWinsHoldUnderEveryVariant() {
        Random random(1);
        for (const char* id : {"keryo", "boat", "poof", "o-pente"}) {
            int proofs = 0;
            for (int game = 0; game < 12; ++game) {
                State state{rulesOf(id)};
                std::optional<engine::ForcedWin> win;
                while (state.outcome == ColourOutcome::Undecided &&
                       !(win = engine::solve(state, {.nodes = 1500})))
                    state = *play(state, random.pick(movesNearStones(state, 1)));
                const ColourOutcome promised = winFor(state.toMove);
                proofs += win ? 1 : 0;
                for (int left = win ? win->moves : 0;
                     left > 0 && state.outcome == ColourOutcome::Undecided; --left) {
                    win = engine::solve(state, {.nodes = 300'000});
                    QVERIFY2(win && win->moves <= left, id);
                    state = *play(state, win->first);
                    if (const auto loss = engine::proveLoss(state, {.nodes = 300'000}))
                        state = *play(state, loss->first);
                }
                QVERIFY2(!win || state.outcome == promised, id);
            }
            QVERIFY(proofs > 6);
        }
    }
};

QTEST_GUILESS_MAIN(PenteVariantsTest)
#include "tst_pente_variants.moc"
