#include "core/exercises/drill.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "core/people/notebook.h"
#include "core/training/repertoire_deck.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class RepertoireTest : public QObject {
    Q_OBJECT

    static GameTree treeOf(std::initializer_list<const char*> lines,
                           GameTree tree = treeAfter(pente::kind(), "")) {
        for (const char* line : lines)
            for (NodeId node = NodeId::Root; const std::string_view move : words(line))
                node = *tree.addMove(node, move);
        return tree;
    }

    static std::vector<std::size_t> lengthsOf(const Repertoire& repertoire) {
        std::vector<std::size_t> lengths;
        for (const Repertoire::Line& line : repertoire.lines())
            lengths.push_back(line.steps.size());
        std::ranges::sort(lengths);
        return lengths;
    }

private slots:
    void aLineRunsFromOneOfTheOwnersMovesToAnother() {
        const GameTree tree = treeOf({"K10 L9 N10 M9 L12 K12", "K10 L9 N10 M8", "K10 K9 N10"});
        QCOMPARE(lengthsOf({tree, Colour::First}), (std::vector<std::size_t>{3, 5}));
        QCOMPARE(lengthsOf({tree, Colour::Second}), (std::vector<std::size_t>{1, 3, 5}));
        QVERIFY(Repertoire(treeOf({"K10"}), Colour::Second).lines().empty());
    }

    void aMirrorImageIsTheSameLineAndAMoveOrderGoesOn() {
        QCOMPARE(lengthsOf({treeOf({"K10 L9 N10", "K10 J11 G10"}), Colour::First}),
                 std::vector<std::size_t>{3});
        QCOMPARE(lengthsOf({treeOf({"K10 L9 N10 M7 L12", "K10 M7 N10 L9"}), Colour::First}),
                 (std::vector<std::size_t>{5, 5}));
    }

    void aLineStartsAfterTheColoursAreChosen() {
        const Repertoire repertoire(
            treeOf({"H8 H9 I9 black G7 J10 J9 K11"},
                   treeAfter(morpion::kind(), "", {{rulesKey, "gomoku-swap2"}})),
            Colour::First);
        const auto lines = repertoire.lines();
        QCOMPARE(lines.size(), 1);
        QCOMPARE(repertoire.tree().node(lines.front().start).move, "G7");
    }

    void aLineEndsAtAPass() {
        const GameTree start = treeAfter(morpion::kind(), "", {{rulesKey, "renju-taraguchi"}});
        const GameTree tree = treeOf({"H8 H9 I8 I9 G7 white J8 G9 K7 pass"}, start);
        QCOMPARE(lengthsOf({tree, Colour::Second}), std::vector<std::size_t>{3});
    }

    void aDrillTurnsTheBoardAndKnowsTheOwnersMoves() {
        const auto repertoire = std::make_shared<const Repertoire>(
            treeOf({"K10 L9 N10 M7 L12", "K10 L9 K13"}), Colour::First);
        const auto line = std::ranges::max(repertoire->lines(), {},
                                           [](const auto& each) { return each.steps.size(); });
        std::set<std::string> replies;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Exercise drill = drillOf(repertoire, line, seed);
            GameTree game = drill.tree;
            for (Response response{Response::Kind::GoesOn};
                 response.kind != Response::Kind::Over;) {
                const std::string move = drill.hint(game, {})->move;
                QVERIFY(!drill.objection(game, move) && game.play(move));
                response = drill.respond(game, {});
                QVERIFY(response.kind != Response::Kind::Wrong);
                QVERIFY(response.reply.empty() || game.play(response.reply));
            }
            QCOMPARE(game.ply(), 5);
            replies.insert(game.moves()[1]);
        }
        QCOMPARE(replies, (std::set<std::string>{"J11", "J9", "L11", "L9"}));

        const Exercise drill = drillOf(repertoire, line, 0);
        QVERIFY(drill.objection(treeAfter(pente::kind(), "K10 L9"), "K13"));
        QCOMPARE(drill.respond(treeAfter(pente::kind(), "K10 L9 A1"), {}).kind,
                 Response::Kind::Wrong);
    }

    void aMissedMoveComesFirstOnLaterDaysUntilItIsKnown() {
        Notebook notebook;
        const RepertoireDeck deck(
            {&notebook.profiles(), notebook.profiles().add("Ann").id, &pente::kind()});
        const Repertoire repertoire(treeOf({"K10 L9 N10", "K10 K9 N10", "K10 M8 N10"}),
                                    Colour::First);
        const std::uint64_t missed = treeAfter(pente::kind(), "K10 J10").position().key()->hash;
        QDate day(2027, 1, 1);
        deck.record(missed, false, day);
        deck.record(missed, true, day);
        for (const int wait : {1, 3, 7}) {
            QVERIFY(deck.dueIn(repertoire, day.addDays(wait - 1)).empty());
            day = day.addDays(wait);
            QCOMPARE(deck.linesFor(repertoire, day, wait).front().questions.back(), missed);
            deck.record(missed, true, day);
        }
        QVERIFY(deck.dueIn(repertoire, day.addYears(1)).empty());
    }
};

QTEST_GUILESS_MAIN(RepertoireTest)
#include "tst_repertoire.moc"
