#include "core/library/analysis_file.h"
#include "core/library/analysis_list.h"
#include "core/library/departures.h"
#include "core/lines/position_key.h"
#include "core/storage/files.h"
#include "tests/support/library.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::library;
using namespace quadrille::test;

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theExplorerSeesThroughMoveOrdersAndSymmetries() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        QCOMPARE(games.add(clubGames).added, 4);
        QCOMPARE(games.movesAfter("K10"), "J11 2 1-1, M8 1 0-1");
        QCOMPARE(games.movesAfter("K10 L9 N10 M8"), "K13 2 1-1, G10 1 0-1");
        QCOMPARE(games.movesAfter("K10 M12 N10 L11"), "K7 2 1-1, G10 1 0-1");
        QCOMPARE(games.movesAfter("K10 L9 N10 M8", {"pente", {"keryo"}}), "A1 1 0-0");
        QCOMPARE(games.movesAfter("K10 L9 N10 M8", {.game = "pente", .lowestRating = 1500}),
                 "K13 1 1-0");
        QCOMPARE(games.movesAfter("K10 L9 N10 M8", {"pente", {}, "zoé"}), "K13 1 0-1");
    }

    void aKeyIsTheSameOnlyForTheSamePosition() {
        Random random(1);
        std::set<std::uint64_t> hashes;
        lines::State state{{.opening = lines::Opening::Free}};
        std::vector<lines::State> turned(Symmetry::count, state);
        while (state.outcome == ColourOutcome::Undecided) {
            const Cell move = random.pick(lines::movesNearStones(state, 1));
            const PositionKey key = keyOf(state);
            QVERIFY(hashes.insert(key.hash).second);
            for (unsigned index = 0; index < Symmetry::count; ++index) {
                const Cell alike = Symmetry{index}.apply(key.board, move);
                const PositionKey other = keyOf(turned[index]);
                QCOMPARE(other.hash, key.hash);
                QCOMPARE(other.classOf(other.fromStandard(key.toStandard(move))),
                         other.classOf(alike));
                turned[index] = *play(turned[index], alike);
            }
            state = *play(state, move);
        }
    }

    void aSearchGoesByEveryField() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        games.add(clubGames);
        QCOMPARE(games.idsOf({"pente"}), "2134");
        QCOMPARE(games.idsOf({"morpion"}), "");
        QCOMPARE(games.idsOf({"pente", {}, "ann"}), "134");
        QCOMPARE(games.idsOf({"pente", {}, "an"}), "2134");
        QCOMPARE(games.idsOf({"pente", {}, "Ann", "Bob"}), "14");
        QCOMPARE(games.idsOf({"pente", {}, "Ann", "", Colour::Second}), "34");
        QCOMPARE(
            games.idsOf({.game = "pente", .player = "Ann", .outcome = Filter::Outcome::PlayerWins}),
            "13");
        QCOMPARE(games.idsOf({.game = "pente", .outcome = Filter::Outcome::Draw}), "4");
        QCOMPARE(games.idsOf({.game = "pente", .highestRating = 1500}), "2");
        QCOMPARE(games.idsOf({.game = "pente", .lastDay = {2020, 5, 1}}), "13");
        QCOMPARE(games.idsOf({"pente"}, {Order::Column::FirstPlayer, false}), "1243");
    }

    void namesGoByTheLanguageAndRulesByTheirNames() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        games.add("[White \"Zoé\"] [Game \"Poof-Pente\"] K10 1-0\n[White \"Émile\"] K10 1-0\n"
                  "[White \"fred\"] [Game \"Boat-Pente\"] K10 1-0\n[White \"Cœur\"] [Game "
                  "\"Keryo\"] K10 1-0\n");
        QCOMPARE(games.idsOf({"pente"}, {Order::Column::FirstPlayer, false}), "4231");
        QCOMPARE(games.idsOf({"pente"}, {Order::Column::Rules, false}), "3412");
        QCOMPARE(games.idsOf({"pente", {}, "Zoe"}) + games.idsOf({"pente", {}, "emi"}) +
                     games.idsOf({"pente", {}, "coeur"}),
                 "124");
    }

    void gamesOfDifferentYearsStayApart() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        QCOMPARE(games
                     .add("(;GM[4]DT[1996];B[hh])(;GM[4]DT[1997];B[hh])(;GM[4]DT[spring];B[hh])(;"
                          "GM[4]DT[fall];B[hh])")
                     .added,
                 4);
        QCOMPARE(
            games.idsOf({.game = "morpion", .firstDay = {1996, 1, 1}, .lastDay = {1996, 12, 31}}),
            "1");
        QCOMPARE(games.idsOf({.game = "morpion", .lastDay = {1996, 1, 31}}), "");
    }

    void aDateThatWasKeptAsATagCounts() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        games.add("Quadrille record 2\ngame: pente\ntag Date: 1996\nmoves:\nK10\nend\n");
        QCOMPARE(games.add("[Date \"1996\"] K10").known, 1);
    }

    void aGameIsHeldOnceInWhateverFormat() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        Record own{treeAfter(pente::kind(), "K10 L9 N10"),
                   {PlayerInfo::human(), PlayerInfo::computer("club")}};
        own.started = "2026-01-02T10:00:00Z";
        QVERIFY(own.tree.terminate(Termination::Resignation, Seat::First));
        const auto as = [&](int format) {
            return QByteArray::fromStdString(
                pente::kind().foreignFormat.files.at(format).write(own)->text);
        };
        QCOMPARE(games.add(as(0)).added, 1);
        QCOMPARE(games.add(as(1) + as(0)).known, 2);

        QVERIFY(writeRecord(folder.filePath("archive/1.qgame"), own));
        QCOMPARE(games.idsOf({"pente"}), "p");
        QCOMPARE(games.movesAfter("K10"), "L9 1 0-1");
        QCOMPARE(games.library.readGame(1)->players, own.players);

        own.started = "2026-01-02T11:00:00Z";
        QCOMPARE(games.add(as(0)).added, 1);
        QVERIFY(games.library.removeImportedGames());
        QCOMPARE(games.idsOf({"pente"}), "p");
        QCOMPARE(games.add(as(1)).known, 1);
        QCOMPARE(games.notices, "");
    }

    void copiesMergeAlikeInAnyOrder() {
        std::array<QByteArray, 4> copies{
            "K10 {Centre} L9 N10 *", "[WhiteElo \"1700\"] K10 {Forced} L9 (J9 A1) N10 1/2-1/2",
            "Quadrille record 3\ngame: pente\nmoves:\nK10 @1.500s\nmark: cross A1\nL9\nN10\nend\n",
            "(;GM[101]EV[Cup];B[K10]C[Centre];W[L9];B[N10])"};
        std::ranges::sort(copies);
        do {
            const QTemporaryDir folder;
            OpenLibrary games(folder.path());
            for (const QByteArray& copy : copies)
                QCOMPARE(games.add(copy).added, &copy == copies.data() ? 1 : 0);
            QCOMPARE(games.idsOf(
                         {.game = "pente", .outcome = Filter::Outcome::Draw, .lowestRating = 1600}),
                     "1");
            QCOMPARE(games.movesAfter("K10"), "L9 1 0-0");
            const QString text = QString::fromStdString(formatRecord(*games.library.readGame(1)));
            QCOMPARE(
                text.mid(text.indexOf("tag")),
                "tag Event: Cup\ntag Player 1 Rating: 1700\nresult: 1/2-1/2\nreason: "
                "agreement\nmoves:\n"
                "K10 @1.500s\ncomment: Centre\ncomment: -----\ncomment: Forced\nmark: cross A1\n"
                "L9\n(\nJ9\nA1\n)\nN10\ndraw agreed\nend\n");
        } while (std::ranges::next_permutation(copies).found);
    }

    void twoResultsMakeTwoGames() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        QCOMPARE(games.add("1. K10 L9 *\n1. K10 L9 1-0\n1. K10 L9 0-1").added, 2);
        QCOMPARE(games.movesAfter("K10"), "L9 2 1-1");
    }

    void notesOutliveTheArrivalOfOnesOwnCopy() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        Record own{treeAfter(pente::kind(), "K10 L9 N10")};
        QVERIFY(own.tree.terminate(Termination::Resignation, Seat::Second));
        games.add("K10 L9 {Too close} N10 1-0");
        QVERIFY(writeRecord(folder.filePath("archive/1.qgame"), own));

        QCOMPARE(games.idsOf({"pente"}), "p");
        const GameTree kept = games.library.readGame(1)->tree;
        QCOMPARE(kept.annotations(kept.nodeAt(2)).comment, "Too close");
    }

    void anAnalysisKeepsItsNameInAListOfItsOwn() {
        const QTemporaryDir folder;
        DataFolder data(folder.path());
        OpenLibrary games(folder.path());
        games.add("K10 L9 N10 *");
        Record analysis = *games.library.readGame(1);
        analysis.tree.annotate(NodeId::Root).comment = "Mine";
        analysis.setTag(titleTag, "The wedge");
        AnalysisFile(data, *games.library.readGame(1)).save(analysis);
        QVERIFY(data.writes().flush());
        QCOMPARE(games.idsOf({"pente"}), "1");

        games.add("K10 L9 N10 1-0");
        const Record opened = AnalysisFile(data, *games.library.readGame(1)).opened();
        QCOMPARE(opened.tree.annotations(NodeId::Root).comment, "Mine");
        QCOMPARE(opened.tag(titleTag), "The wedge");
        QVERIFY(games.library.removeImportedGames());
        QCOMPARE(games.idsOf({"pente"}), "");
        const auto listed = listAnalyses(folder.path(), {&opened.tree.kind()});
        QCOMPARE(listed.size(), 1);
        QCOMPARE(listed.front().header->tag(titleTag), "The wedge");
    }

    void itShowsWhereAPlayersGamesLeaveARepertoire() {
        const QTemporaryDir folder;
        OpenLibrary games(folder.path());
        const auto add = [&](const char* white, const char* black, const char* moves) {
            games.add(QString("[White \"%1\"]\n[Black \"%2\"]\n\n%3 *")
                          .arg(white, black, moves)
                          .toUtf8()
                          .constData());
        };
        add("Ann", "Bob", "K10 L9 N10 J7");
        add("Cid", "Bob", "K10 J9 G10 L7");
        add("Dan", "Bob", "K10 L10 N10");
        add("Bob", "Eve", "K10 M8 N10");
        GameTree tree = *GameTree::start(games.library.readGame(1)->tree.kind());
        for (const char* move : {"K10", "L9", "N10", "M9", "L10"})
            QVERIFY(tree.play(move));

        QVERIFY(!findDepartures(games.library, {tree, Colour::First},
                                {.game = "pente", .player = "nobody"})
                     ->hasGames);
        const auto [found, hasGames] =
            *findDepartures(games.library, {tree, Colour::First},
                            {.game = "pente", .player = "bob", .colour = Colour::Second});
        QVERIFY(hasGames);
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].node, tree.nodeAt(3));
        QCOMPARE(tree.position().formatCell(found[0].played.move), "J7");
        QCOMPARE(found[0].played.games, 2);
        QCOMPARE(found[1].node, tree.nodeAt(1));
        QCOMPARE(found[1].played.games, 1);
    }

    void twoProgramsShareALibrary() {
        const QTemporaryDir folder;
        OpenLibrary first(folder.path());
        OpenLibrary second(folder.path());
        first.add("K10 L9 1-0");
        second.add("K10 L9 0-1");
        QCOMPARE(first.add("K10 L9 0-1").known, 1);
        QCOMPARE(first.movesAfter("K10"), "L9 2 1-1");
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "tst_library.moc"
