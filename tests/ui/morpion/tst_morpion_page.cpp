#include "core/morpion/game.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class MorpionPageTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameWithTheMouseThenARematch() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::computer("perfect"));
        while (!app.table().tree().isOver()) {
            QCOMPARE(app.label("headline"), "Your turn");
            app.click(
                *parsePoint({3, 3}, moveBy(app.table().tree(), "perfect"), Lettering::WithoutI));
            QVERIFY(app.waitForComputer());
        }
        QCOMPARE(app.label("headline"), "A draw");
        app.press("promptAction");
        QCOMPARE(app.moves(), "");
    }

    void twoHumansWithTheKeyboard() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human("<b>Zoé</b>"), PlayerInfo::human());
        app.key(Qt::Key_Return);
        QCOMPARE(app.label("headline"), "Player 2 to play");
        app.key(Qt::Key_Return);
        QCOMPARE(app.label("detail"), "B2 is already marked.");
        app.type("z9\n");
        QCOMPARE(app.label("detail"), "\"Z9\" is not on the board.");
        for (const Qt::Key key :
             {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return})
            app.key(key);
        app.type("b1\nc1\n");
        QCOMPARE(app.moves(), "B2 A2 A3 B1 C1");
        QCOMPARE(app.label("headline"), "<b>Zoé</b> wins");
    }

    void theMoveListShowsThePastWithoutChangingIt() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type("a1\nb2\nc3\n");
        auto* list = app.find<QTableView>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 2)).center());
        QCOMPARE(app.label("detail"), "Last move shown: B2");
        app.click({0, 0});
        QCOMPARE(app.moves(), "A1 B2 C3");
        QCOMPARE(app.label("headline"), "Player 2 to play");
    }

    void undoRedoAndResignFollowTheGame() {
        WindowDriver app("morpion");
        QVERIFY(!app.find<QPushButton>("undo")->isEnabled());
        app.click({1, 1});
        QVERIFY(app.waitForComputer());
        const QString played = app.moves();
        QTest::keySequence(&app.window(), QKeySequence::Undo);
        QCOMPARE(app.moves(), "");
        app.press("redo");
        QCOMPARE(app.moves(), played);
        app.press("resign");
        QCOMPARE(app.label("headline"), "Medium wins");
    }

    void twoComputersCanBeSteppedAndWatched() {
        WindowDriver app("morpion");
        app.local().setWatchDelay({});
        app.seatPlayers(PlayerInfo::computer("easy"), PlayerInfo::computer("easy"));
        app.press("pause");
        QCOMPARE(app.label("headline"), "Paused");
        app.press("step");
        QVERIFY(app.waitForComputer());
        QCOMPARE(app.table().tree().ply(), 1U);
        app.press("pause");
        QVERIFY(app.waitForComputer());
        QVERIFY(app.table().tree().isOver());
    }
};

QTEST_MAIN(MorpionPageTest)
#include "tst_morpion_page.moc"
