#include "core/statistics/statistics.h"
#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::test;

/// Only a game that was played straight through, here, counts as a fair one.
class FairResultsTest : public QObject {
    Q_OBJECT

    /// The human wins with C3.
    static Record nearlyWon(WindowDriver& app) {
        return {treeAfter(app.table().kind(), "A1 A2 B2 A3"),
                {PlayerInfo::human(), PlayerInfo::computer("easy")}};
    }

    static QString tiles(WindowDriver& app) {
        QDialog* dialog = app.openDialog("statistics");
        std::ignore = QTest::qWaitFor([&] { return !app.model().history().isLoading(); }, 60'000);
        QString shown = dialog->findChild<QLabel*>("wins")->text() + ' ' +
                        dialog->findChild<QLabel*>("winsCaption")->text();
        delete dialog;
        return shown;
    }

    static void win(WindowDriver& app) {
        app.click({0, 2});
        QCOMPARE(app.table().tree().outcome(), Outcome::FirstWins);
    }

private slots:
    void aChangeOfLevelInMidGameIsAssistanceAndTheWinStillCounts() {
        WindowDriver app("morpion");
        app.local().resumeCopyOf(nearlyWon(app));
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::computer("perfect"));
        win(app);
        QCOMPARE(tiles(app), "1 Win, 1 with help");
    }

    void undoIsAssistanceInEveryGame() {
        for (const char* game : {"morpion", "pente"}) {
            WindowDriver app(game);
            app.key(Qt::Key_Return);
            QVERIFY(app.waitForComputer() && !app.table().record().assisted);
            app.choose("undo");
            QVERIFY(app.table().record().assisted);
        }
    }

    void theFirstResultStandsAndWhatFollowsIsPractice() {
        WindowDriver app("morpion");
        app.local().resumeCopyOf(nearlyWon(app));
        app.choose("resign");
        app.choose("undo");
        app.choose("resign");
        app.choose("undo");
        win(app);
        QVERIFY(app.label("detail").contains("first result stands"));
        QCOMPARE(tiles(app), "0 Wins");
        std::set<std::pair<Standing, Outcome>> listed;
        for (const GameSummary& game : app.model().history().contents().games)
            listed.emplace(game.standing, game.outcome);
        QVERIFY(listed == decltype(listed)({{Standing::Rated, Outcome::SecondWins},
                                            {Standing::Practice, Outcome::FirstWins}}));
    }

    void studyAsksFirstUntilItIsToldNotTo() {
        WindowDriver app("morpion");
        app.local().resumeCopyOf(nearlyWon(app));
        app.openDialog("analyse")->reject();
        QVERIFY(!app.tab().showsOtherPage());
        QCOMPARE(standingOf(app.table().record()), Standing::Rated);
        app.openDialog("analyse")->findChild<QCheckBox*>()->click();
        app.press("confirm");
        QVERIFY(app.tab().showsOtherPage());
        QCOMPARE(standingOf(app.table().record()), Standing::Assisted);
        app.restart();
        app.local().resumeCopyOf(nearlyWon(app));
        QCOMPARE(app.openDialog("analyse"), nullptr);
        QCOMPARE(standingOf(app.table().record()), Standing::Assisted);
    }

    void anOverlayLeftOnCostsNobodyTheirGame() {
        WindowDriver app("morpion");
        app.getHelp("overlay");
        QVERIFY(app.page().coach().showsOverlay());
        app.choose("newGame");
        QVERIFY(!app.page().coach().showsOverlay());
        QCOMPARE(app.find<QPushButton>("mainAction")->text(), "Show it");
        app.click({1, 1});
        QVERIFY(app.waitForComputer());
        QCOMPARE(standingOf(app.table().record()), Standing::Rated);

        app.model().preferences().edit([](Settings& settings) { settings.asksBeforeHelp = false; });
        app.choose("overlay");
        QVERIFY(app.page().coach().showsOverlay());
        app.model().people().choose(app.profiles().add("Bob").id);
        QVERIFY(!app.page().coach().showsOverlay());
    }

    void someoneElsesRecordIsNotCountedHoweverOftenItIsOpened() {
        WindowDriver app("morpion");
        const QTemporaryDir folder;
        Record theirs = nearlyWon(app);
        theirs.id = "0123456789ab";
        QVERIFY(writeRecord(folder.filePath("theirs"), theirs));
        for (int time = 0; time < 2; ++time) {
            app.opener().openFile(folder.filePath("theirs"));
            win(app);
        }
        QCOMPARE(tiles(app), "0 Wins");
        QCOMPARE(app.model().history().contents().games.size(), 2U);
    }

    void yourOwnSaveCountsUnlessOpeningItTakesMovesBack() {
        WindowDriver app("morpion");
        const QTemporaryDir folder;
        app.local().resumeCopyOf(nearlyWon(app));
        QVERIFY(writeRecord(folder.filePath("mine"), app.table().record()));
        app.choose("newGame");
        app.opener().openFile(folder.filePath("mine"));
        win(app);
        QCOMPARE(tiles(app), "1 Win");
        app.opener().openFile(folder.filePath("mine"));
        QCOMPARE(standingOf(app.table().record()), Standing::Practice);
    }
};

QTEST_MAIN(FairResultsTest)
#include "tst_fair_results.moc"
