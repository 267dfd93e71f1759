#include "app/cli/games.h"
#include "core/base/strings.h"
#include "core/formats/record_text.h"
#include "core/library/explorer.h"
#include "core/library/importing.h"
#include "core/library/own_games.h"
#include "core/lines/position_key.h"
#include "core/lines/records/stones.h"
#include "core/pente/game.h"
#include "core/storage/files.h"
#include "tests/support/games.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::library;
using namespace quadrille::test;

class LibraryTest : public QObject {
    Q_OBJECT

    static constexpr const char* clubGames =
        "[White \"Ann\"] [Black \"Bob\"] [WhiteElo \"1800\"] [BlackElo \"1600\"] [Date "
        "\"2020.05.01\"] K10 L9 N10 M8 K13 1-0\n"
        "[White \"Bob\"] [Black \"Anna\"] [WhiteElo \"1400\"] [Date \"2021.05.01\"] K10 M8 N10 L9 "
        "G10 0-1\n"
        "[White \"Zoé\"] [Black \"Ann\"] [Date \"2019.05.01\"] K10 J11 G10 H12 K7 0-1\n"
        "[Game \"Keryo-Pente\"] [White \"Bob\"] [Black \"Ann\"] K10 L9 N10 M8 A1 1/2-1/2\n";

    static ImportReport add(Database& database, const QByteArray& text) {
        return *importGames(database, text, {cli::gameKinds()});
    }

    static QString movesAfter(Database& database, const char* moves,
                              const Filter& filter = {"pente", {"pente"}}) {
        const GameTree tree = treeAfter(pente::kind(), moves);
        QStringList rows;
        for (const auto& [move, games, wins] :
             explore(database, Catalogue(database), *tree.position().key(), filter).moves)
            rows << QString("%1 %2 %3-%4")
                        .arg(tree.position().formatCell(move).c_str())
                        .arg(games)
                        .arg(wins.first)
                        .arg(wins.second);
        return rows.join(", ");
    }

    static QString idsOf(Database& database, const Filter& filter, Order order = {}) {
        const Catalogue catalogue(database);
        QString ids;
        for (const Entry* entry : catalogue.search(filter, order))
            ids += QString::number(entry->id);
        return ids;
    }

private slots:
    void theExplorerSeesThroughMoveOrdersAndSymmetries() {
        const QTemporaryDir folder;
        Database database(libraryPath(folder.path()));
        QCOMPARE(add(database, clubGames).added, 4);
        QCOMPARE(movesAfter(database, "K10"), "J11 2 1-1, M8 1 0-1");
        QCOMPARE(movesAfter(database, "K10 L9 N10 M8"), "K13 2 1-1, G10 1 0-1");
        QCOMPARE(movesAfter(database, "K10 M12 N10 L11"), "K7 2 1-1, G10 1 0-1");
        QCOMPARE(movesAfter(database, "K10 L9 N10 M8", {"pente", {"keryo"}}), "A1 1 0-0");
        QCOMPARE(movesAfter(database, "K10 L9 N10 M8", {.game = "pente", .lowestRating = 1500}),
                 "K13 1 1-0");
        QCOMPARE(movesAfter(database, "K10 L9 N10 M8", {"pente", {}, "zoé"}), "K13 1 0-1");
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
        Database database(libraryPath(folder.path()));
        add(database, clubGames);
        QCOMPARE(idsOf(database, {"pente"}), "2134");
        QCOMPARE(idsOf(database, {"morpion"}), "");
        QCOMPARE(idsOf(database, {"pente", {}, "ann"}), "134");
        QCOMPARE(idsOf(database, {"pente", {}, "an"}), "2134");
        QCOMPARE(idsOf(database, {"pente", {}, "Ann", "Bob"}), "14");
        QCOMPARE(idsOf(database, {"pente", {}, "Ann", "", Colour::Second}), "34");
        QCOMPARE(idsOf(database,
                       {.game = "pente", .player = "Ann", .outcome = Filter::Outcome::PlayerWins}),
                 "13");
        QCOMPARE(idsOf(database, {.game = "pente", .outcome = Filter::Outcome::Draw}), "4");
        QCOMPARE(idsOf(database, {.game = "pente", .highestRating = 1500}), "2");
        QCOMPARE(idsOf(database, {.game = "pente", .lastDay = {2020, 5, 1}}), "13");
        QCOMPARE(idsOf(database, {"pente"}, {Order::Column::FirstPlayer, false}), "1243");
    }

    void aGameIsHeldOnceInWhateverFormat() {
        const QTemporaryDir folder;
        Database database(libraryPath(folder.path()));
        Record own{treeAfter(pente::kind(), "K10 L9 N10"),
                   {PlayerInfo::human(), PlayerInfo::computer("club")}};
        own.started = "2026-01-02T10:00:00Z";
        QVERIFY(own.tree.terminate(Termination::Resignation, Seat::First));
        const auto as = [&](int format) {
            return QByteArray::fromStdString(
                pente::kind().foreignFormat.files.at(format).write(own)->text);
        };
        QCOMPARE(add(database, as(0)).added, 1);
        QCOMPARE(add(database, as(1) + as(0)).known, 2);

        QVERIFY(writeRecord(folder.filePath("archive/1.qgame"), own));
        QCOMPARE(syncOwnGames(database, folder.path(), cli::gameKinds()).games.size(), 1U);
        QCOMPARE(idsOf(database, {"pente"}), "2");
        QCOMPARE(movesAfter(database, "K10"), "L9 1 0-1");
        QCOMPARE(formatRecord(*readGame(database, folder.path(), 2, cli::gameKinds())),
                 formatRecord(own));

        own.started = "2026-01-02T11:00:00Z";
        QCOMPARE(add(database, as(0)).added, 1);
        QVERIFY(QFile::remove(folder.filePath("archive/1.qgame")));
        syncOwnGames(database, folder.path(), cli::gameKinds());
        QCOMPARE(idsOf(database, {"pente"}), "3");
    }

    void notesOutliveTheArrivalOfOnesOwnCopy() {
        const QTemporaryDir folder;
        Database database(libraryPath(folder.path()));
        Record own{treeAfter(pente::kind(), "K10 L9 N10")};
        QVERIFY(own.tree.terminate(Termination::Resignation, Seat::Second));
        add(database, "K10 L9 {Too close} N10 1-0");
        QVERIFY(writeRecord(folder.filePath("archive/1.qgame"), own));
        syncOwnGames(database, folder.path(), cli::gameKinds());

        QCOMPARE(idsOf(database, {"pente"}), "1");
        QCOMPARE(movesAfter(database, "K10"), "L9 1 1-0");
        const GameTree kept = readGame(database, folder.path(), 1, cli::gameKinds())->tree;
        QCOMPARE(kept.annotations(kept.nodeAt(2)).comment, "Too close");

        QVERIFY(removeAllGames(database));
        syncOwnGames(database, folder.path(), cli::gameKinds());
        QCOMPARE(idsOf(database, {.game = "pente", .onlyOwn = true}), "2");
    }

    void aFurtherCopyAddsWhatItKnows() {
        const QTemporaryDir folder;
        Database database(libraryPath(folder.path()));
        add(database, "K10 {Centre} L9 N10 1-0");
        const ImportReport again = add(database, "[WhiteElo \"1700\"] K10 L9 (J9 A1 A1) N10 1-0");
        QVERIFY(again.known == 1 && again.warnings.size() == 1);
        const std::string text = formatRecord(*readGame(database, {}, 1, cli::gameKinds()));
        QVERIFY(text.find("comment: Centre") != std::string::npos &&
                text.find("J9") != std::string::npos);
        QCOMPARE(idsOf(database, {.game = "pente", .lowestRating = 1600}), "1");
    }

    void anImportThatIsCutShortAddsNothing() {
        const QTemporaryDir folder;
        const QTemporaryDir afterAKill;
        Database database(libraryPath(folder.path()));
        add(database, clubGames);
        QByteArray many;
        for (int game = 0; game < 500; ++game)
            many += "[White \"" + QByteArray::number(game) + "\"] K10 A1 A2 1-0\n";
        std::stop_source stop;
        const auto halfway = [&](double done) {
            if (done < 0.5 || !stop.request_stop())
                return;
            for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files))
                QFile::copy(file.filePath(), afterAKill.filePath(file.fileName()));
        };
        QVERIFY(!importGames(database, many, {cli::gameKinds(), {}, stop.get_token(), halfway}));
        QCOMPARE(idsOf(database, {"pente"}), "2134");
        Database recovered(libraryPath(afterAKill.path()));
        QCOMPARE(idsOf(recovered, {"pente"}), "2134");
        QCOMPARE(add(recovered, many).added, 500);
    }

    void aDamagedLibraryIsSetAsideAndOwnGamesComeBack_data() {
        QTest::addColumn<int>("from");
        QTest::newRow("in its header") << 0;
        QTest::newRow("in its tables") << 4096;
    }
    void aDamagedLibraryIsSetAsideAndOwnGamesComeBack() {
        QFETCH(int, from);
        const QTemporaryDir folder;
        QVERIFY(writeRecord(folder.filePath("archive/1.qgame"),
                            {treeAfter(pente::kind(), "K10 A1 N10 A3 M10 A5 L10 A7 O10")}));
        QString ids;
        const auto work = [&](Database& database) {
            syncOwnGames(database, folder.path(), cli::gameKinds());
            ids = idsOf(database, {"pente"});
        };
        QVERIFY(!useLibrary(folder.path(), work));
        QByteArray bytes = contentOf(libraryPath(folder.path()));
        std::fill(bytes.begin() + from, bytes.end(), 'x');
        QVERIFY(writeFile(libraryPath(folder.path()), bytes));

        QVERIFY(useLibrary(folder.path(), work)
                    .value_or(Text())
                    .english()
                    .starts_with("The library was damaged."));
        QCOMPARE(ids, "1");
        QCOMPARE(QDir(folder.path()).entryList({"library-unreadable-*"}).size(), 1);
    }

    void aLibraryOfFormat1Opens() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(libraryPath(folder.path()),
                          contentOf(QUADRILLE_FIXTURES "/library-format-1.sqlite")));
        Database database(libraryPath(folder.path()));
        QCOMPARE(movesAfter(database, "K10 L9 N10 M8"), "K13 2 1-1, G10 1 0-1");
        QCOMPARE(readGame(database, {}, 3, cli::gameKinds())->players.first.name, "Zoé");
        QCOMPARE(add(database, clubGames).known, 4);
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "tst_library.moc"
