#include "core/pente/exercises.h"
#include "core/play/files.h"
#include "tests/support/desk.h"
#include "tests/support/games.h"
#include "ui/pente/study/teach_page.h"

#include <QComboBox>
#include <QTableWidget>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class PenteStudyTest : public QObject {
    Q_OBJECT

    static bool answer(Desk& desk, const char* move, const char* headline) {
        desk.type(QString(move) + '\n');
        return QTest::qWaitFor([&] { return desk.label("headline") == headline; }, 120'000);
    }

    static void openOwnPuzzles(Desk& desk) {
        desk.choose("puzzles");
        desk.find<QComboBox>("chapter")->setCurrentIndex(pente::longestPuzzle);
    }

private slots:
    void theLessonsAreOfferedOnceAndResumed() {
        Desk desk("pente");
        desk.press("acceptNudge");
        QVERIFY(answer(desk, "a1", "Not quite"));
        desk.press("promptAction");
        QVERIFY(answer(desk, "a2", "Not quite"));
        desk.choose("hint");
        QTRY_COMPARE_WITH_TIMEOUT(desk.label("headline"), "Hint: M10", 120'000);
        QVERIFY(answer(desk, "a3", "Not quite"));
        QVERIFY(answer(desk, "m10", "Well done!"));
        desk.restart();
        QCOMPARE(desk.label("nudgeReason"), "");
        desk.choose("lessons");
        QCOMPARE(desk.label("headline"), "Five in a row");
    }

    void aMissedWinBecomesAPuzzleThatStaysSolved() {
        Desk desk("pente");
        desk.table().resumeCopyOf({matchAfter(desk.table().kind(), "K10 A1 N10 A3 M10 A5 T1"),
                                   {Seat::human(), Seat::human()}});
        desk.choose("review");
        QVERIFY(desk.awaitReview());
        openOwnPuzzles(desk);
        auto* list = desk.find<QTableWidget>("exercises");
        list->selectRow(list->rowCount() - 1);
        QCOMPARE(desk.label("detail"), "White plays and wins in 2.");
        QVERIFY(answer(desk, "l10", "Right"));
        const bool isLeftOpen = desk.find<ui::BoardWidget>()->stateOf({9, 8}) == "empty";
        QVERIFY(answer(desk, isLeftOpen ? "j10" : "o10", "Well done!"));
        desk.restart();
        openOwnPuzzles(desk);
        list = desk.find<QTableWidget>("exercises");
        QCOMPARE(list->item(list->rowCount() - 1, 1)->text(), "✓");
    }

    void aSlowerWinIsAcceptedAndCalledSo() {
        Desk desk("pente");
        for (const char* puzzle :
             {"2 pente K10 A1 N10 A3 M10 A5", "1 pente K10 A1 N10 A3 M10 A5 L10 A7"})
            desk.suite().store().notebook().add("pente missed wins", puzzle);
        openOwnPuzzles(desk);
        auto* list = desk.find<QTableWidget>("exercises");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(list->rowCount() - 1, 0)).center());
        QCOMPARE(desk.label("detail"), "White plays and wins in 1.");
        QVERIFY(answer(desk, "t19", "It wins, more slowly"));
    }

    void teachingStartsBeforeTheEndOfAFinishedGame() {
        Desk desk("pente");
        desk.table().resumeCopyOf(
            {matchAfter(desk.table().kind(), "K10 A1 N10 A3 M10 A5 L10 A7 O10"),
             {Seat::human(), Seat::human()}});
        desk.choose("teach");
        QCOMPARE(desk.label("headline"), "White to play");
        desk.press("letItPlay");
        QCOMPARE(desk.label("headline"), "Game over");
        desk.press("clear");
        QCOMPARE(desk.find<ui::BoardWidget>()->describe({9, 9}), "K10, empty, value 501");
    }

    void aNotebookOfFormat1Opens() {
        Desk desk("pente");
        desk.quit();
        QVERIFY(writeFile(desk.folders().data + "/notebook.json",
                          contentOf(QUADRILLE_FIXTURES "/notebook-format-1.json")));
        desk.launch();
        desk.choose("lessons");
        QCOMPARE(desk.label("headline"), "Shield your pair");
        openOwnPuzzles(desk);
        QCOMPARE(desk.find<QTableWidget>("exercises")->item(0, 1)->text(), "✓");
        desk.choose("teach");
        QCOMPARE(desk.find<QTableWidget>("patterns")->rowCount(), 1);
    }

    void aDamagedNotebookIsReportedAndKept() {
        Desk desk;
        desk.quit();
        QVERIFY(writeFile(desk.folders().data + "/notebook.json", "{\"format\": 1, "));
        desk.launch();
        QVERIFY(desk.label("noticeText").startsWith("Your progress in puzzles"));
        QCOMPARE(QDir(desk.folders().data).entryList({"notebook-unreadable-*"}).size(), 1);
    }

    void theProgramLearnsFromAnEditedTable() {
        Desk desk("pente");
        desk.choose("teach");
        auto& page = dynamic_cast<ui::TeachPage&>(desk.window().tab().shownPage());
        auto* editor = desk.find<QTableWidget>("patterns");
        const int originalRows = editor->rowCount();
        const QString file = desk.folders().data + "/table.txt";
        QVERIFY(writeFile(file, ".XX.X 20 0 0 150 0\n"));
        page.importFrom(file);
        desk.type("k10\nq16\nd3\nq4\ne3\nd16\ng3\nq10\n");
        const auto gap = [&] { return desk.find<ui::BoardWidget>()->describe({16, 5}); };
        QCOMPARE(gap(), "F3, empty, value 657");
        editor->item(0, 4)->setText("2k");
        QCOMPARE(gap(), "F3, empty, value 2507");
        editor->item(0, 4)->setText("9150");
        QCOMPARE(gap(), "F3, empty, value 9657");

        editor->item(0, 2)->setText("many");
        QVERIFY(desk.label("detail").startsWith("Row 1: \"many\" is not a whole number"));
        editor->item(0, 2)->setText("0");
        page.exportTo(file);
        QCOMPARE(contentOf(file), ".XX.X 20 0 0 9150 0\n");
        QVERIFY(writeFile(file, ".XX.X 1 0 0 1 0\nXXXX 1 2 3 4 5\n"));
        page.importFrom(file);
        QVERIFY(desk.label("detail").startsWith("The table was not imported. Line 2:"));

        desk.press("match");
        QTRY_VERIFY_WITH_TIMEOUT(desk.label("headline").startsWith("Your table: "), 120'000);
        desk.press("restore");
        QCOMPARE(editor->rowCount(), originalRows);
        desk.press("promptAction");
        QCOMPARE(editor->item(0, 4)->text(), "9150");
    }
};

QTEST_MAIN(PenteStudyTest)
#include "tst_pente_study.moc"
