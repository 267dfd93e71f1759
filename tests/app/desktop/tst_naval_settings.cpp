#include "core/naval/game.h"
#include "core/play/files.h"
#include "tests/support/desk.h"
#include "tests/support/games.h"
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
    static int gamesSeen(Desk& desk) { return desk.suite().store().habits().gamesSeen("naval"); }

    static void loseWithTopFleet(Desk& desk) {
        desk.table().newGame();
        QVERIFY(desk.table().play(topFleet) && desk.settle());
        desk.table().resign();
    }

    /// How many of the Admiral's first eight shots strike the same fleet.
    static int earlyHits(Desk& desk) {
        desk.table().newGame();
        for (const char* move : {topFleet, "A1", "A3", "A5", "A7", "C1", "C3", "C5", "C7"})
            if (!desk.table().play(move) || !desk.settle())
                return -1;
        const auto marks = viewOf<naval::View>(desk.table().match()).home.marks();
        return marks.count(naval::Mark::Hit) + marks.count(naval::Mark::Wreck);
    }

private slots:
    void theAdmiralRemembersEachPlayerAcrossRestarts() {
        Desk desk;
        desk.seat(Seat::human("Zoé"), Seat::computer("admiral"));
        for (int game = 0; game < 8; ++game)
            loseWithTopFleet(desk);
        desk.restart();
        QCOMPARE(gamesSeen(desk), 8);
        QCOMPARE(earlyHits(desk), 8);
        desk.seat(Seat::human("Léon"), Seat::computer("admiral"));
        QVERIFY(
            desk.suite().store().habits().lessonsFor(desk.table().record(), Side::First)->empty());
    }

    void anUndoneEndingDoesNotShowItTheFleetInPlay() {
        Desk desk;
        desk.seat(Seat::human(), Seat::computer("admiral"));
        loseWithTopFleet(desk);
        desk.table().undo();
        QVERIFY(
            desk.suite().store().habits().lessonsFor(desk.table().record(), Side::First)->empty());
        desk.table().resign();
        QCOMPARE(gamesSeen(desk), 1);
    }

    void norDoesACopyOfTheGame() {
        Desk desk;
        desk.seat(Seat::human(), Seat::computer("admiral"));
        loseWithTopFleet(desk);
        for (int copies = 0; copies < 2; ++copies) {
            Record earlier = desk.table().record();
            earlier.match.undo();
            desk.table().resumeCopyOf(earlier);
            const Record& copy = desk.table().record();
            QVERIFY(copy.id != earlier.id);
            QVERIFY(desk.suite().store().habits().lessonsFor(copy, Side::First)->empty());
            desk.table().resign();
            QCOMPARE(gamesSeen(desk), 1);
        }
    }

    void itCanBeMadeToForgetAndToStopLearning() {
        Desk desk;
        loseWithTopFleet(desk);
        QCOMPARE(gamesSeen(desk), 0);
        desk.seat(Seat::human(), Seat::computer("admiral"));
        loseWithTopFleet(desk);
        for (const bool confirms : {false, true}) {
            QDialog* dialog = desk.openSettings();
            dialog->findChild<QPushButton*>("forget")->click();
            dialog->findChild<QCheckBox*>("learns")->click();
            dialog->done(confirms ? QDialog::Accepted : QDialog::Rejected);
            QCOMPARE(gamesSeen(desk), confirms ? 0 : 1);
        }
        desk.restart();
        loseWithTopFleet(desk);
        QCOMPARE(gamesSeen(desk), 0);
    }

    void habitsOfFormatOneOpenWholeAndDamagedOnesAreReported() {
        const QByteArray stored = contentOf(QUADRILLE_FIXTURES "/habits-format-1.json");
        QCOMPARE(HabitBook::parse(stored)->format(), stored);
        Desk desk;
        desk.quit();
        QVERIFY(writeFile(desk.folders().data + "/habits.json", stored.chopped(9)));
        desk.launch();
        QVERIFY(desk.label("noticeText").contains("habits-unreadable"));
    }

    void houseRulesAreCheckedAppliedAndKeptWithTheGame() {
        Desk desk;
        QDialog* dialog = desk.openSettings();
        auto* form = dialog->findChild<QWidget*>("naval");
        auto* rules = form->findChild<QComboBox*>("rules");
        QVERIFY(!form->findChild<QSpinBox*>("rows")->isVisible());
        rules->setCurrentIndex(rules->findData("custom"));
        form->findChild<QSpinBox*>("rows")->setValue(5);
        form->findChild<QSpinBox*>("columns")->setValue(5);
        QTRY_COMPARE(dialog->findChild<QLabel*>("objection")->text(),
                     "This fleet does not fit on 5 × 5.");
        QVERIFY(!okOf(dialog)->isEnabled());

        form->findChild<QSpinBox*>("columns")->setValue(17);
        form->findChild<QSpinBox*>("fleet")->setValue(1);
        form->findChild<QCheckBox*>("diagonal")->click();
        QTRY_VERIFY(okOf(dialog)->isEnabled());
        okOf(dialog)->click();
        desk.press("ready");
        desk.restart();
        const naval::Rules expected{{5, 17}, {6, 5, 4, 3, 3, 2, 2}, false, true};
        QCOMPARE(viewOf<naval::View>(desk.table().match()).rules, expected);
        QCOMPARE(desk.find<ui::SeaBoard>("rightSea")->boardSize(), expected.sea);
    }

    void aWideSeaIsStackedAndItsRulesAreSpeltOut() {
        Desk desk;
        desk.table().resumeCopyOf(
            {matchAfter(
                 desk.table().kind(), "",
                 {{rulesKey, "custom"}, {"rows", "5"}, {"columns", "20"}, {"extra-shot", "yes"}}),
             {Seat::human(), Seat::computer("sailor")}});
        desk.window().resize(1000, 760);
        QTRY_COMPARE(desk.find<ui::SeaBoard>("rightSea")->x(),
                     desk.find<ui::SeaBoard>("leftSea")->x());
        const QString rules = desk.openDialog("rules")->findChild<QTextBrowser*>()->toPlainText();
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
