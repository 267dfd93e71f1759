#include "core/naval/game.h"
#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/naval/sea_board.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QTextBrowser>

using namespace quadrille;
using namespace quadrille::test;

class NavalSettingsTest : public QObject {
    Q_OBJECT

    static QPushButton* okOf(QDialog* dialog) {
        return dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    }
    static int gamesSeen(WindowDriver& app) {
        return app.model().store().habits.gamesSeen("naval", app.model().people().playing().id);
    }

    static void loseWithTopFleet(WindowDriver& app) {
        app.table().newGame();
        QVERIFY(app.waitForComputer());
        QVERIFY(app.table().play(topFleet) && app.waitForComputer());
        app.table().resign();
    }

    /// How many of the Admiral's first eight shots strike the same fleet.
    static int earlyHits(WindowDriver& app) {
        app.table().newGame();
        for (const char* move : {topFleet, "A1", "A3", "A5", "A7", "C1", "C3", "C5", "C7"})
            if (!app.table().play(move) || !app.waitForComputer())
                return -1;
        const auto marks = viewOf<naval::View>(app.table().tree()).home.marks();
        return marks.count(naval::Mark::Hit) + marks.count(naval::Mark::Wreck);
    }

private slots:
    void theAdmiralRemembersEachPlayerAcrossRestarts() {
        WindowDriver app;
        app.seatPlayers(PlayerInfo::human("Zoé"), PlayerInfo::computer("admiral"));
        for (int game = 0; game < 8; ++game)
            loseWithTopFleet(app);
        app.restart();
        QCOMPARE(gamesSeen(app), 8);
        QCOMPARE(earlyHits(app), 8);
        app.seatPlayers(PlayerInfo::human("Léon"), PlayerInfo::computer("admiral"));
        app.table().newGame();
        QVERIFY(
            app.model().store().habits.observationsFor(app.table().record(), Seat::First)->empty());
    }

    void anUndoneEndingDoesNotShowItTheFleetInPlay() {
        WindowDriver app;
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::computer("admiral"));
        loseWithTopFleet(app);
        app.table().undo();
        QVERIFY(
            app.model().store().habits.observationsFor(app.table().record(), Seat::First)->empty());
        app.table().resign();
        QCOMPARE(gamesSeen(app), 1);
    }

    void norDoesACopyOfTheGame() {
        WindowDriver app;
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::computer("admiral"));
        loseWithTopFleet(app);
        for (int copies = 0; copies < 2; ++copies) {
            Record earlier = app.table().record();
            earlier.tree.undo();
            app.local().resumeCopyOf(earlier);
            const Record& copy = app.table().record();
            QVERIFY(copy.id != earlier.id);
            QVERIFY(app.model().store().habits.observationsFor(copy, Seat::First)->empty());
            app.table().resign();
            QCOMPARE(gamesSeen(app), 1);
        }
    }

    void itCanBeMadeToForgetAndToStopLearning() {
        WindowDriver app;
        loseWithTopFleet(app);
        QCOMPARE(gamesSeen(app), 0);
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::computer("admiral"));
        loseWithTopFleet(app);
        for (const bool confirms : {false, true}) {
            QDialog* dialog = app.openSettings();
            dialog->findChild<QPushButton*>("forget")->click();
            dialog->findChild<QCheckBox*>("learns")->click();
            dialog->done(confirms ? QDialog::Accepted : QDialog::Rejected);
            QCOMPARE(gamesSeen(app), confirms ? 0 : 1);
        }
        app.restart();
        loseWithTopFleet(app);
        QCOMPARE(gamesSeen(app), 0);
    }

    void damagedHabitsAreReported() {
        const QByteArray stored = contentOf(QUADRILLE_FIXTURES "/habits-format-1.json");
        WindowDriver app;
        app.quit();
        QVERIFY(writeFile(app.folders().data + "/habits.json", stored.chopped(9)));
        app.launch();
        QVERIFY(app.label("noticeText").contains("habits-unreadable"));
    }

    void houseRulesAreCheckedAppliedAndKeptWithTheGame() {
        WindowDriver app;
        QDialog* dialog = app.openSettings();
        auto* form = dialog->findChild<QWidget*>("naval");
        auto* rules = form->findChild<QComboBox*>("rules");
        QVERIFY(!form->findChild<QSpinBox*>("rows")->isVisible());
        rules->setCurrentIndex(rules->findData("custom"));
        form->findChild<QSpinBox*>("rows")->setValue(5);
        form->findChild<QSpinBox*>("columns")->setValue(5);
        QTRY_COMPARE(dialog->findChild<QLabel*>("error")->text(),
                     "This fleet does not fit on 5 × 5.");
        QVERIFY(!okOf(dialog)->isEnabled());

        form->findChild<QSpinBox*>("columns")->setValue(17);
        form->findChild<QSpinBox*>("fleet")->setValue(1);
        form->findChild<QCheckBox*>("diagonal")->click();
        QTRY_VERIFY(okOf(dialog)->isEnabled());
        okOf(dialog)->click();
        app.press("ready");
        app.restart();
        const naval::Rules expected{{5, 17}, {6, 5, 4, 3, 3, 2, 2}, false, true};
        QCOMPARE(viewOf<naval::View>(app.table().tree()).rules, expected);
        QCOMPARE(app.find<ui::SeaBoard>("rightSea")->boardSize(), expected.sea);
    }

    void aWideSeaIsStackedAndItsRulesAreSpeltOut() {
        WindowDriver app;
        app.local().resumeCopyOf(
            {treeAfter(
                 app.table().kind(), "",
                 {{rulesKey, "custom"}, {"rows", "5"}, {"columns", "20"}, {"extra-shot", "yes"}}),
             {PlayerInfo::human(), PlayerInfo::computer("sailor")}});
        app.window().resize(1000, 760);
        QTRY_COMPARE(app.find<ui::SeaBoard>("rightSea")->x(),
                     app.find<ui::SeaBoard>("leftSea")->x());
        const QString rules = app.openDialog("rules")->findChild<QTextBrowser*>()->toPlainText();
        QVERIFY(rules.contains("Rows: 5\nColumns: 20\nShips, by length: 5, 4, 3, 3, 2, 2\nA hit "
                               "earns another shot\n"));
    }

    void aShipTurnsThroughTheDiagonalsAndStaysOnTheChart() {
        const naval::Rules rules{{5, 5}, {4}, false, true};
        ui::FleetDraft draft(rules, {{{0, 0}, across, 4}});
        for (const Cell heading : {down + across, down, down - across, across}) {
            draft.rotate();
            QCOMPARE(draft.fleet().front().heading, heading);
            QVERIFY(draft.check());
        }
    }
};

QTEST_MAIN(NavalSettingsTest)
#include "tst_naval_settings.moc"
