
#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/pente/teach/teach_page.h"

#include <QTableWidget>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class TeachPageTest : public QObject {
    Q_OBJECT

private slots:
    void teachingStartsBeforeTheEndOfAFinishedGame() {
        WindowDriver app("pente");
        app.local().resumeCopyOf({treeAfter(app.table().kind(), "K10 A1 N10 A3 M10 A5 L10 A7 O10"),
                                  {PlayerInfo::human(), PlayerInfo::human()}});
        app.getHelp("teach");
        QCOMPARE(app.label("headline"), "White to play");
        app.press("letItPlay");
        QCOMPARE(app.label("headline"), "Game over");
        app.press("clear");
        QCOMPARE(app.find<ui::BoardWidget>()->describe({9, 9}), "K10, empty, value 501");
    }

    void aTableOfFormat1Opens() {
        WindowDriver app("pente");
        app.quit();
        QVERIFY(writeFile(app.folders().data + "/notebook.json",
                          contentOf(QUADRILLE_FIXTURES "/notebook-format-1.json")));
        app.launch();

        app.getHelp("teach");
        QCOMPARE(app.find<QTableWidget>("patterns")->rowCount(), 1);
    }

    void aDamagedNotebookIsReportedAndKept() {
        WindowDriver app;
        app.quit();
        QVERIFY(writeFile(app.folders().data + "/notebook.json", "{\"format\": 1, "));
        app.launch();
        QVERIFY(app.label("noticeText").startsWith("Your progress in puzzles"));
        QCOMPARE(QDir(app.folders().data).entryList({"notebook-unreadable-*"}).size(), 1);
    }

    void theProgramLearnsFromAnEditedTable() {
        WindowDriver app("pente");
        app.getHelp("teach");
        auto& page = dynamic_cast<ui::TeachPage&>(app.tab().shownPage());
        auto* editor = app.find<QTableWidget>("patterns");
        const int originalRows = editor->rowCount();
        const QString file = app.folders().data + "/table.txt";
        QVERIFY(writeFile(file, ".XX.X 20 0 0 150 0\n"));
        page.importFrom(file);
        app.type("k10\nq16\nd3\nq4\ne3\nd16\ng3\nq10\n");
        const auto gap = [&] { return app.find<ui::BoardWidget>()->describe({16, 5}); };
        QCOMPARE(gap(), "F3, empty, value 657");
        editor->item(0, 4)->setText("2k");
        QCOMPARE(gap(), "F3, empty, value 2507");
        editor->item(0, 4)->setText("9150");
        QCOMPARE(gap(), "F3, empty, value 9657");

        editor->item(0, 2)->setText("many");
        QVERIFY(app.label("detail").startsWith("Row 1: \"many\" is not a whole number"));
        editor->item(0, 2)->setText("0");
        page.exportTo(file);
        QCOMPARE(contentOf(file), ".XX.X 20 0 0 9150 0\n");
        QVERIFY(writeFile(file, ".XX.X 1 0 0 1 0\nXXXX 1 2 3 4 5\n"));
        page.importFrom(file);
        QVERIFY(app.label("detail").startsWith("The table was not imported. Line 2:"));

        app.press("match");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("headline").startsWith("Your table: "), 120'000);
        app.press("restore");
        QCOMPARE(editor->rowCount(), originalRows);
        app.press("promptAction");
        QCOMPARE(editor->item(0, 4)->text(), "9150");
    }
};

QTEST_MAIN(TeachPageTest)
#include "tst_teach_page.moc"
