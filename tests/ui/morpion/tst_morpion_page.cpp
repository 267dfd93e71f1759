#include "core/morpion/game.h"
#include "tests/support/desk.h"
#include "tests/support/games.h"

#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class MorpionPageTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameWithTheMouseThenARematch() {
        Desk desk("morpion");
        desk.seat(Seat::human(), Seat::computer("perfect"));
        while (!desk.table().match().isOver()) {
            QCOMPARE(desk.label("headline"), "Your turn");
            desk.click(*parsePoint({3, 3}, moveBy(desk.table().match(), "perfect")));
            QVERIFY(desk.settle());
        }
        QCOMPARE(desk.label("headline"), "A draw");
        desk.press("promptAction");
        QCOMPARE(desk.moves(), "");
    }

    void twoHumansWithTheKeyboard() {
        Desk desk("morpion");
        desk.seat(Seat::human("<b>Zoé</b>"), Seat::human());
        desk.key(Qt::Key_Return);
        QCOMPARE(desk.label("headline"), "Player 2 to play");
        desk.key(Qt::Key_Return);
        QCOMPARE(desk.label("detail"), "B2 is already marked.");
        desk.type("z9\n");
        QCOMPARE(desk.label("detail"), "\"Z9\" is not on the board.");
        for (const Qt::Key key :
             {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return})
            desk.key(key);
        desk.type("b1\nc1\n");
        QCOMPARE(desk.moves(), "B2 A2 A3 B1 C1");
        QCOMPARE(desk.label("headline"), "<b>Zoé</b> wins");
    }

    void theMoveListShowsThePastWithoutChangingIt() {
        Desk desk("morpion");
        desk.seat(Seat::human(), Seat::human());
        desk.type("a1\nb2\nc3\n");
        auto* list = desk.find<QTableView>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 2)).center());
        QCOMPARE(desk.label("detail"), "Last move shown: B2");
        desk.click({0, 0});
        QCOMPARE(desk.moves(), "A1 B2 C3");
        QCOMPARE(desk.label("headline"), "Player 2 to play");
    }

    void undoRedoAndResignFollowTheGame() {
        Desk desk("morpion");
        QVERIFY(!desk.find<QPushButton>("undo")->isEnabled());
        desk.click({1, 1});
        QVERIFY(desk.settle());
        const QString played = desk.moves();
        QTest::keySequence(&desk.window(), QKeySequence::Undo);
        QCOMPARE(desk.moves(), "");
        desk.press("redo");
        QCOMPARE(desk.moves(), played);
        desk.press("resign");
        QCOMPARE(desk.label("headline"), "The computer wins");
    }

    void twoComputersCanBeSteppedAndWatched() {
        Desk desk("morpion");
        desk.table().setWatchPace({});
        desk.seat(Seat::computer("easy"), Seat::computer("easy"));
        desk.press("pause");
        QCOMPARE(desk.label("headline"), "Paused");
        desk.press("step");
        QVERIFY(desk.settle());
        QCOMPARE(desk.table().match().steps().size(), 1U);
        desk.press("pause");
        QVERIFY(desk.settle());
        QVERIFY(desk.table().match().isOver());
    }
};

QTEST_MAIN(MorpionPageTest)
#include "tst_morpion_page.moc"
