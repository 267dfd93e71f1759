#include "tests/support/window_driver.h"
#include "ui/morpion/solitaire/sheet_board.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSlider>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// The cross spans I to R, and 9 to 18 downwards.
class SheetPageTest : public QObject {
    Q_OBJECT

    static ui::SheetBoard& board(WindowDriver& app) { return *app.find<ui::SheetBoard>(); }
    static int score(WindowDriver& app) {
        return static_cast<int>(board(app).sheet().played().size());
    }
    static void click(WindowDriver& app, Cell point) { app.click(board(app).cellOf(point)); }

    static void playToTheEnd(WindowDriver& app) {
        while (!board(app).sheet().possible().empty()) {
            click(app, board(app).sheet().possible().front().point());
            if (board(app).isChoosing())
                app.key(Qt::Key_Return);
        }
    }

    static QStringList sheets(WindowDriver& app) {
        QStringList names;
        for (const auto* box = app.find<QComboBox>("sheets"); names.size() < box->count();)
            names << box->itemText(static_cast<int>(names.size()));
        return names;
    }

private slots:
    void aPointWithSeveralLinesWaitsForAChoice() {
        WindowDriver app("morpion");
        app.challenge("5T");
        app.type("m12\n");
        QCOMPARE(board(app).stateOf(board(app).cellOf({3, 4})), "point 1, line from I12 to M12");
        click(app, {3, 5});
        QCOMPARE(app.label("headline"), "Which line?");
        app.key(Qt::Key_Escape);
        QCOMPARE(app.label("headline"), "Add a point");
        for (const int end : {9, 4}) {
            click(app, {3, 5});
            click(app, {3, end});
            QCOMPARE(score(app), 2);
            QVERIFY(board(app).sheet().played().back().line().covers({3, end}));
            app.press("undo");
        }
        click(app, {0, 0});
        QCOMPARE(app.label("detail"), "No new line of five points passes through I9.");
    }

    void theSheetGrowsAndResumesWithItsChoices() {
        WindowDriver app("morpion");
        app.challenge("5T");
        QCOMPARE(board(app).stateOf(board(app).cellOf({3, -1})), "empty, allows 1 line");
        app.find<QCheckBox>("showsPossible")->click();
        click(app, {3, -1});
        QCOMPARE(board(app).boardSize(), (Size{12, 13}));
        QCOMPARE(board(app).nameOf(board(app).cursorCell()), "H12");
        app.restart();
        app.challenge("5T");
        QCOMPARE(score(app), 1);
        QCOMPARE(board(app).stateOf(board(app).cellOf({6, -1})), "empty");
        app.press("newSheet");
        QCOMPARE(sheets(app), QStringList{"In progress: 1 move"});
        app.challenge("5D");
        QCOMPARE(score(app), 0);
    }

    void aFinishedSheetIsKeptAndCanBePlayedOnFromAnyMove() {
        WindowDriver app("morpion");
        app.challenge("5D");
        playToTheEnd(app);
        const int best = score(app);
        const QString name = QString("★ %1 moves").arg(best);
        QCOMPARE(app.label("detail"), "No move is left. It is your best sheet so far!");
        app.choose("picture");
        QVERIFY(app.window().findChild<QFileDialog*>());
        app.window().findChild<QFileDialog*>()->reject();
        app.find<QSlider>("moves")->setValue(3);
        app.choose("redo");
        QCOMPARE(score(app), 4);
        app.press("finish");
        QTRY_VERIFY_WITH_TIMEOUT(board(app).sheet().possible().empty(), 120'000);
        QCOMPARE(sheets(app), (QStringList{name, QString("★ %1 moves, helped").arg(score(app))}));
        app.press("leave");
        QVERIFY(app.find<QPushButton>("morpion 5D")
                    ->accessibleName()
                    .contains(QString("Your best: %1").arg(best)));
        app.model().people().choose(app.profiles().add("Ann").id);
        app.challenge("5D");
        QCOMPARE(sheets(app), QStringList());
    }

    void aHintMarksTheSheetAsHelpedUntilANewOne() {
        WindowDriver app("morpion");
        app.challenge("5D");
        app.press("hint");
        QTRY_VERIFY_WITH_TIMEOUT(!board(app).marks().empty(), 120'000);
        app.click(board(app).marks().front().cell);
        QCOMPARE(sheets(app), QStringList{"In progress: 1 move, helped"});
        app.press("newSheet");
        app.type("m12\n");
        QCOMPARE(sheets(app), (QStringList{"In progress: 1 move", "Set aside: 1 move, helped"}));
    }
};

QTEST_MAIN(SheetPageTest)
#include "tst_sheet_page.moc"
