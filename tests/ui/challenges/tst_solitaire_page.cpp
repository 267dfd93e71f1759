#include "core/naval/solitaire/solver.h"
#include "tests/support/window_driver.h"
#include "ui/naval/solitaire/solitaire_board.h"

#include <QComboBox>
#include <QPushButton>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// The first puzzle of the first pack has a single on A6, a top end on C4 and a bottom end on F2.
class SolitairePageTest : public QObject {
    Q_OBJECT

    static ui::SolitaireBoard& board(WindowDriver& app) { return *app.find<ui::SolitaireBoard>(); }

    static bool awaitPuzzle(WindowDriver& app) {
        return QTest::qWaitFor([&] { return app.tab().shownPage().offersHint(); }, 120'000);
    }

    static bool open(WindowDriver& app, const QString& tile) {
        app.challenge(tile);
        return awaitPuzzle(app);
    }

    static QString rowOf(WindowDriver& app, int row) {
        QString signs;
        for (int column = 0; column + 1 < board(app).boardSize().columns; ++column)
            signs += board(app).stateOf({row, column}).front();
        return signs;
    }

    static void drag(WindowDriver& app, Qt::MouseButton button, Cell from, Cell to) {
        ui::SolitaireBoard& widget = board(app);
        QTest::mousePress(&widget, button, {}, widget.positionOf(from).toPoint());
        QMouseEvent move(QEvent::MouseMove, widget.positionOf(to), {}, Qt::NoButton, button, {});
        QCoreApplication::sendEvent(&widget, &move);
        QTest::mouseRelease(&widget, button, {}, widget.positionOf(to).toPoint());
    }

    static void markEveryShip(WindowDriver& app) {
        const ui::SolitaireBoard::Content content = board(app).content();
        for (const Cell cell : (solve(content.puzzle).front() - content.sheet.ships).cells())
            drag(app, Qt::RightButton, cell, cell);
    }

private slots:
    void clicksCycleAndADragIsOneStep() {
        WindowDriver app;
        QVERIFY(open(app, "pack1"));
        for (const char* state : {"water", "ship", "unknown"}) {
            app.click({0, 0});
            QCOMPARE(board(app).stateOf({0, 0}), state);
        }
        app.type("b2\n\n");
        drag(app, Qt::LeftButton, {1, 0}, {1, 4});
        QCOMPARE(rowOf(app, 1), "wswwwu");
        app.choose("undo");
        QCOMPARE(rowOf(app, 1), "usuuuu");
        app.choose("redo");
        app.press("restart");
        QCOMPARE(rowOf(app, 1), "uuuuuu");
        app.press("undo");
        QCOMPARE(rowOf(app, 1), "wswwwu");
        drag(app, Qt::LeftButton, {1, 1}, {3, 1});
        QCOMPARE(rowOf(app, 1).mid(1, 1) + rowOf(app, 3).mid(1, 1), "ss");
        app.click({0, 5});
        QCOMPARE(app.label("detail"), "A6 is given, and stays as it is.");
    }

    void aTotalThatIsMetFillsItsLineWithWater() {
        WindowDriver app;
        QVERIFY(open(app, "pack1"));
        QCOMPARE(board(app).describe({2, 6}), "Total of row C, 1, with 1 marked");
        app.click({2, 6});
        QCOMPARE(rowOf(app, 2), "wwwgww");
        app.click({4, 6});
        QCOMPARE(rowOf(app, 4), "uuuuuu");
        QCOMPARE(app.label("detail"), "First find 3 more ship cells in row E.");
    }

    void aConflictShowsAtOnce() {
        WindowDriver app;
        QVERIFY(open(app, "pack1"));
        drag(app, Qt::RightButton, {3, 4}, {3, 4});
        QCOMPARE(app.label("detail"), "Two ships touch at C4.");
        QCOMPARE(board(app).stateOf({3, 4}), "ship, in conflict");
        QVERIFY(board(app).stateOf({6, 4}).endsWith("in conflict"));
        app.choose("undo");
        QCOMPARE(app.label("headline"), "Find the fleet");
    }

    void itResumesWithItsHintsCounted() {
        WindowDriver app;
        QVERIFY(open(app, "pack1"));
        app.choose("hint");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("detail"),
                                  "A6 is a whole ship, so there is water all round it.", 120'000);
        app.type("a5\nb5\n");
        QCOMPARE(board(app).stateOf({1, 5}), "unknown, framed as water");
        app.type("b6\n");
        QCOMPARE(app.label("headline"), "Find the fleet");

        app.restart();
        QVERIFY(open(app, "pack1"));
        QCOMPARE(rowOf(app, 1), "uuuuww");
        markEveryShip(app);
        QCOMPARE(app.label("headline"), "Solved!");
        QCOMPARE(app.find<QPushButton>("item1")->accessibleName(), "1, 2 stars out of 3");
        app.press("item1");
        QVERIFY(awaitPuzzle(app));
        QCOMPARE(rowOf(app, 1), "uuuuuu");
    }

    void aHintGoesWithTheMarksThatItRestsOnButItsCostStays() {
        WindowDriver app;
        QVERIFY(open(app, "pack1"));
        app.type("a5\nb5\nb6\n");
        app.choose("hint");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headline"), "Hint", 120'000);
        app.press("restart");
        QCOMPARE(app.label("headline"), "Find the fleet");
        markEveryShip(app);
        QCOMPARE(app.find<QPushButton>("item1")->accessibleName(), "1, 2 stars out of 3");
        app.press("restart");
        QVERIFY(!app.tab().shownPage().canUndo());
    }

    void aDragFromTheMarginMarksNothing() {
        WindowDriver app;
        QVERIFY(open(app, "pack1"));
        app.click({1, 0});
        drag(app, Qt::LeftButton, {1, -1}, {1, 3});
        app.type("d1\n");
        drag(app, Qt::MiddleButton, {3, 0}, {3, 3});
        QCOMPARE(rowOf(app, 1) + rowOf(app, 3), "wuuuuuwuuuuu");
    }

    void theEndlessStreamHasEachSizeAndResumesToo() {
        WindowDriver app;
        QVERIFY(open(app, "endless"));
        markEveryShip(app);
        QVERIFY2(app.label("status").contains("(+"), qPrintable(app.label("status")));
        emit app.find<QComboBox>("grade")->activated(4);
        emit app.find<QComboBox>("size")->activated(3);
        QVERIFY(awaitPuzzle(app));
        const naval::solitaire::Puzzle puzzle = board(app).content().puzzle;
        QCOMPARE(puzzle.size().rows, 9);
        for (const Cell cell : {Cell{0, 0}, {4, 4}, {8, 8}})
            app.click(cell);
        const naval::solitaire::Sheet sheet = board(app).content().sheet;
        app.restart();
        QVERIFY(open(app, "endless"));
        QVERIFY(board(app).content().puzzle == puzzle);
        QVERIFY(board(app).content().sheet == sheet);
    }
};

QTEST_MAIN(SolitairePageTest)
#include "tst_solitaire_page.moc"
