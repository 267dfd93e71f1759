#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/pente/game.h"
#include "core/statistics/history.h"
#include "core/statistics/medals.h"
#include "core/statistics/statistics.h"
#include "core/storage/files.h"
#include "tests/support/games.h"

#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class HistoryTest : public QObject {
    Q_OBJECT

    /// A letter a game: won, lost or drawn, in capitals if it was assisted.
    static std::vector<GameSummary> series(const QString& results, const std::string& level) {
        std::vector<GameSummary> games;
        for (const QChar result : results) {
            constexpr std::array endings{"A1 B1 A2 B2 A3", "A1 B1 A2 B2 C3 B3",
                                         "B2 A1 A2 C2 B1 B3 A3 C1 C3"};
            const char* moves = endings.at(QString("wld").indexOf(result.toLower()));
            games.push_back(
                GameSummary::of({.tree = treeAfter(morpion::kind(), moves),
                                 .players = {PlayerInfo::human("Ann"), PlayerInfo::computer(level)},
                                 .assisted = result.isUpper()}));
        }
        return games;
    }

    static History::Contents read(const QTemporaryDir& folder) {
        Profiles profiles;
        History history(folder.path(), cli::gameKinds(), profiles);
        history.refresh();
        std::ignore = QTest::qWaitFor([&] { return !history.isLoading(); }, 60'000);
        return history.contents();
    }

private slots:
    void assistedGamesAreCountedApartAndEndAStreak() {
        auto games = series("wwwlWdwLw", "easy");
        games.push_back(series("l", "perfect").front());
        const Statistics statistics = statisticsOf(games, "morpion", profileIdFor("Ann"));
        const auto figures = [](const Results& standing) {
            return QList<int>{standing.fair.wins,        standing.fair.losses,
                              standing.fair.draws,       standing.assisted.wins,
                              standing.assisted.games(), standing.streak,
                              standing.bestStreak};
        };
        QCOMPARE(figures(statistics.byLevel.at("easy")), QList({5, 1, 1, 1, 2, 1, 3}));
        QCOMPARE(figures(statistics.overall), QList({5, 2, 1, 1, 2, 0, 3}));

        QVERIFY(statisticsOf(games, "morpion", profileIdFor("Bob")).byLevel.empty());
        QVERIFY(statisticsOf(games, "pente", profileIdFor("Ann")).byLevel.empty());
    }

    void aMedalTakesAWinWithoutHelpOrADrawWithTheUnbeatable() {
        const auto medal = [](std::span<const GameSummary> games, const char* level) {
            return Medals(games, morpion::kind(), profileIdFor("Ann")).against(level);
        };
        QCOMPARE(medal(series("lWd", "easy"), "easy"), Medal::None);
        QCOMPARE(medal(series("lwl", "easy"), "easy"), Medal::Silver);
        QCOMPARE(medal(series("w", "easy"), "medium"), Medal::None);
        QCOMPARE(medal(series("d", "perfect"), "perfect"), Medal::Silver);

        std::vector<GameSummary> games = series("lw", "easy");
        std::swap(games[0].players.first, games[0].players.second);
        QCOMPARE(medal(games, "easy"), Medal::Gold);
        games[0].standing = Standing::Practice;
        QCOMPARE(medal(games, "easy"), Medal::Silver);
    }

    void eachGameHasItsOwnHandsomeWin() {
        const auto isHandsome = [](const GameTree& tree) {
            return tree.position().isHandsome(Seat::First);
        };
        const OptionValues small{{rulesKey, "small"}};
        const std::string fleets = "A1-A3,C1-C2,E1-E2 A1-A3,C1-C2,E1-E2 ";
        QVERIFY(isHandsome(treeAfter(naval::kind(), fleets + "F1 C1 F2 C2", small)));
        QVERIFY(!isHandsome(treeAfter(naval::kind(), fleets + "F1 C1 F2 C2 F3 E1 F4 E2", small)));
        QVERIFY(isHandsome(treeAfter(pente::kind(), "G7 F7 H7 A1 A3", small)));
        QVERIFY(!isHandsome(treeAfter(pente::kind(), "G7 F7 H7 A1 A3 J7", small)));
    }

    void eachFriendHasTheirOwnResult() {
        auto games = series("ww", "easy");
        games[0].players.second = PlayerInfo::human("Bob", "b");
        games[1].players.second = PlayerInfo::guest();
        const Statistics anns = statisticsOf(games, "morpion", profileIdFor("Ann"));
        QCOMPARE(anns.byPerson.at("b").fair.wins, 1);
        QCOMPARE(anns.byPerson.at("").fair.wins, 1);
        QCOMPARE(statisticsOf(games, "morpion", "b").byPerson.at(profileIdFor("Ann")).fair.losses,
                 1);
    }

    void theNextLevelComesAfterEveryThirdWinInARow() {
        const auto suggestion = [](const QString& results, const std::string& level) {
            return levelToSuggest(
                       statisticsOf(series(results, level), "morpion", profileIdFor("Ann")),
                       morpion::kind().ladders.front(), level)
                .value_or("none");
        };
        QCOMPARE(suggestion("lwww", "easy"), "medium");
        QCOMPARE(suggestion("wwwwww", "medium"), "perfect");
        for (const char* results : {"", "ww", "wwdw", "wWw", "wwww"})
            QCOMPARE(suggestion(results, "easy"), "none");
        QCOMPARE(suggestion("www", "perfect"), "none");
    }

    void accuracyAndBestScoreComeFromTheShots() {
        const auto battle = [](const char* moves, const char* rows) {
            return GameSummary::of(
                {treeAfter(naval::kind(), moves,
                           {{rulesKey, "custom"}, {"rows", rows}, {"fleet", "2"}}),
                 {PlayerInfo::human(), PlayerInfo::computer("tourist")}});
        };
        const std::vector games{battle("A1-A2 B1-B2 B1 E5 B2", "6"),
                                battle("A1-A2 B1-B2 D4 E5 B1 E4 B2", "5"),
                                battle("A1-A2 B1-B2 D4 A1 D5 A2", "5")};
        const Statistics statistics = statisticsOf(games, "naval", profileIdFor({}));
        QCOMPARE(statistics.overall.sums.at(0).total, 7);
        QCOMPARE(statistics.overall.sums.at(0).value, 4);
        QCOMPARE(statistics.lowestInAWin.at(1), 3);
        QCOMPARE(games[0].moves, 3);
    }

    void theArchiveAloneDecides() {
        const QTemporaryDir folder;
        const auto file = [&](int number) {
            return folder.filePath(QString("archive/%1.qgame").arg(number));
        };
        Record record{treeAfter(morpion::kind(), "A1 B1 A2 B2 A3"),
                      {PlayerInfo::human("Zoé"), PlayerInfo::computer("easy")}};
        for (const int number : {3, 1, 2}) {
            record.started = "2026-01-0" + std::to_string(number) + "T10:00:00Z";
            QVERIFY(writeRecord(file(number), record));
        }
        QVERIFY(writeFile(file(4), "Quadrille record 1\ngame: mor"));
        const auto digest = [&] {
            const auto [games, unreadable] = read(folder);
            QString text;
            for (const GameSummary& game : games)
                text += game.file.left(1) + QString::fromStdString(game.players.first.name) + ' ';
            return QString(text + unreadable.join(' '));
        };
        QCOMPARE(digest(), "1Zoé 2Zoé 3Zoé 4.qgame");
        QCOMPARE(digest(), "1Zoé 2Zoé 3Zoé 4.qgame");

        QByteArray index = contentOf(folder.filePath("archive.index"));
        QVERIFY(index.contains("Zoé"));
        QVERIFY(writeFile(folder.filePath("archive.index"), index.replace("Zo", "Xx")));
        QCOMPARE(digest(), "1Zoé 2Zoé 3Zoé 4.qgame");

        record.players.first.name = "Max Power";
        QVERIFY(QFile::remove(file(1)) && writeRecord(file(2), record));
        QCOMPARE(digest(), "2Max Power 3Zoé 4.qgame");
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "tst_history.moc"
