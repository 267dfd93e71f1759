#include "core/statistics/ratings.h"
#include "core/statistics/statistics.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class PeopleTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static std::string playersOf(const Table& table) {
        const auto [one, two] = table.record().playersInOrder();
        return one.name + '/' + two.name;
    }

    static QDialog* typeName(const QString& name) {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>()->setText(name);
        return dialog;
    }

    static bool addPerson(WindowDriver& app, const QString& opener, const QString& name) {
        if (!app.pick(opener, "New player…"))
            return false;
        typeName(name)->accept();
        return true;
    }

    /// Of morpion, once the history holds that many games.
    static Statistics statisticsAfter(WindowDriver& app, int games, const QString& name) {
        History& history = app.model().history();
        std::ignore = QTest::qWaitFor(
            [&] { return !history.isLoading() && std::ssize(history.contents().games) == games; },
            patience);
        return statisticsOf(history.contents().games, "morpion",
                            app.profiles().findByName(name)->id);
    }

    static void loseAGame(WindowDriver& app) {
        app.table().newGame();
        QVERIFY(app.waitForComputer());
        app.click(app.table().tree().moves() == std::vector<std::string>{"B2"} ? Cell{0, 0}
                                                                               : Cell{1, 1});
        app.table().resign();
    }

private slots:
    void onePersonPlaysInEveryTabButTakesOverNoGameUnderWay() {
        WindowDriver app("morpion");
        QVERIFY(addPerson(app, "whoIsPlaying", " Ann "));
        app.click({1, 1});
        QVERIFY(app.waitForComputer());
        QVERIFY(addPerson(app, "card1", "Bob"));
        QCOMPARE(playersOf(app.table()), "Ann/medium");
        QCOMPARE(app.label("detail"), "This game stays with whoever began it.");
        QCOMPARE(playersOf(app.local("naval")), "Bob/tourist");
        app.restart();
        QCOMPARE(playersOf(app.local("pente")), "Bob/novice");
        app.choose("resign");
        QCOMPARE(statisticsAfter(app, 1, "Ann").overall.fair.losses, 1);
        app.choose("newGame");
        QCOMPARE(playersOf(app.table()), "Bob/medium");
        QVERIFY(addPerson(app, "whoIsPlaying", "ANN"));
        QCOMPARE(playersOf(app.table()), "Ann/medium");
    }

    void someoneWhoTakesANameIsOfferedTheirGames() {
        WindowDriver app("morpion");
        loseAGame(app);
        QCOMPARE(statisticsAfter(app, 1, "").overall.fair.losses, 1);
        QVERIFY(addPerson(app, "whoIsPlaying", "Bob"));
        QCOMPARE(statisticsAfter(app, 1, "Bob").overall.fair.losses, 0);
        QVERIFY(app.pick("whoIsPlaying", "New player…"));
        QDialog* dialog = typeName("Ann");
        auto* offer = dialog->findChild<QCheckBox*>();
        QVERIFY(offer->isVisible());
        offer->click();
        dialog->accept();
        QCOMPARE(statisticsAfter(app, 1, "Ann").overall.fair.losses, 1);
        QVERIFY(app.pick("whoIsPlaying", "Without a name"));
        QCOMPARE(statisticsAfter(app, 1, "").overall.fair.losses, 0);
    }

    void resultsFollowARenameAMergeAndTheirUndoing() {
        WindowDriver app("morpion");
        for (const char* name : {"Ann", "Bob"}) {
            QVERIFY(addPerson(app, "whoIsPlaying", name));
            loseAGame(app);
        }
        QCOMPARE(statisticsAfter(app, 2, "Bob").overall.fair.losses, 1);
        QDialog* statistics = app.openDialog("statistics");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("remark"), "1 finished game", patience);
        delete statistics;
        QVERIFY(app.pick("whoIsPlaying", "Rename, merge or delete…"));
        app.press("edit");
        typeName("Robert")->accept();
        QCOMPARE(playersOf(app.table()), "Robert/medium");
        app.press("merge");
        QVERIFY(app.pick("Ann"));
        QCOMPARE(statisticsAfter(app, 2, "Ann").overall.fair.losses, 2);
        QCOMPARE(app.model().people().playing().name, "Ann");
        app.press("restore");
        app.press("delete");
        QVERIFY(!app.profiles().findByName("Robert"));
        app.press("restore");
        app.restart();
        app.model().history().refresh();
        QCOMPARE(statisticsAfter(app, 2, "Robert").overall.fair.losses, 1);
        QCOMPARE(statisticsAfter(app, 2, "Ann").overall.fair.losses, 1);
    }

    void aMergeThatIsUndoneLeavesTheGameUnderWayWithItsPlayer() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human("Bob"), PlayerInfo::computer("easy"));
        const PlayerInfo bob = app.table().record().players.first;
        app.click({1, 1});
        app.profiles().merge(bob.profile, app.profiles().add("Ann").id);
        QCOMPARE(playersOf(app.table()), "Ann/easy");
        app.restart();
        app.profiles().restore(bob.profile);
        QCOMPARE(app.table().record().players.first, bob);
        QCOMPARE(app.model().people().playing().name, "Bob");
    }

    void aTabThatIsOpenedLaterSaysWhoseGameItHolds() {
        WindowDriver app("morpion");
        app.click({1, 1});
        QVERIFY(app.waitForComputer());
        app.showGame("pente");
        app.restart();
        QVERIFY(addPerson(app, "whoIsPlaying", "Bob"));
        app.showGame("morpion");
        QCOMPARE(app.label("detail"), "This game stays with whoever began it.");
    }

    void nobodyInheritsHelpOrAnAbsentOpponent() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human("Ann"), PlayerInfo::human("Bob"));
        app.table().controller().noteHelp(Help::Hint);
        QVERIFY(addPerson(app, "whoIsPlaying", "Cat"));
        QCOMPARE(standingOf(app.table().record()), Standing::Friendly);
        QVERIFY(app.pick("whoIsPlaying", "Bob"));
        QCOMPARE(playersOf(app.table()), "Cat/Bob");
    }

    void aSecondWindowDoesNotUndoAProfileThatItMeetsInTheArchive() {
        WindowDriver first;
        {
            desktop::AppModel second(first.folders(), desktop::standardTabs());
            Profiles& profiles = second.people().profiles();
            profiles.setPortrait(profiles.add("Zoe").id, 3);
        }
        first.profiles().adopt(PlayerInfo::human("Zoe"));
        first.restart();
        QCOMPARE(first.profiles().findByName("Zoe")->portrait, 3);
    }

    void deletingWhoeverIsPlayingLeavesThePlayerWithoutAName() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human("Ann"), PlayerInfo::human("Bob"));
        for (const char* name : {"", "Bob", "Ann"})
            app.profiles().remove(app.profiles().findByName(name)->id);
        QVERIFY(app.model().people().playing().isPresent());
        QCOMPARE(app.table().record().players.first, app.model().people().playing().player());
        QCOMPARE(app.table().record().players.second, PlayerInfo::guest());
    }

    void twoPeopleSeeTheirRecordAndRiskNoRating() {
        WindowDriver app("morpion");
        QVERIFY(addPerson(app, "whoIsPlaying", "Ann"));
        QVERIFY(app.pick("card2", "A friend here"));
        QVERIFY(addPerson(app, "card2", "Bob"));
        QCOMPARE(app.model().people().playing().name, "Ann");
        for (const char* move : {"A1", "B1", "A2", "B2", "A3"})
            QVERIFY(app.table().play(move));
        app.restart();
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headToHead"), "All time: Ann 1 – 0 Bob", patience);
        const GameKind& kind = app.table().kind();
        QVERIFY(ratingsOf(app.model().history().contents().games, kind, kind.ladders.front(),
                          app.model().people().playing().id)
                    .empty());
    }

    void aRightToLeftNameStaysInItsPlace() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human("שרה"), PlayerInfo::human("Bob"));
        QCOMPARE(app.label("headline"), "\u2068שרה\u2069 to play");
        QVERIFY(!app.label("headline").isRightToLeft());
    }
};

QTEST_MAIN(PeopleTest)
#include "tst_people.moc"
