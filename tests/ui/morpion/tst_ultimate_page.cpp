#include "tests/support/window_driver.h"
#include "ui/board/board_widget.h"

#include <QApplication>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class UltimatePageTest : public QObject {
    Q_OBJECT

    static ui::BoardWidget& board(WindowDriver& app) { return *app.find<ui::BoardWidget>(); }

    static void draw(WindowDriver& app) {
        app.table().newGame();
        app.type("b2\na3\nb3\nb1\na1\nc3\nc2\na2\nc1\n");
        QCoreApplication::processEvents();
    }

private slots:
    void theRulesButtonLeadsWithThreePictures() {
        WindowDriver app("morpion");
        app.press("chooseRules");
        const auto* list = qobject_cast<QListWidget*>(QApplication::activePopupWidget());
        QStringList titles;
        for (int row = 0; row < list->count(); ++row)
            titles << list->item(row)->text() + (list->item(row)->icon().isNull() ? "" : "*");
        QCOMPARE(titles.join('|'),
                 "3 × 3*|Ultimate tic-tac-toe*|Five in a row*|More variants…|More settings…");
        QVERIFY(app.pick("Ultimate tic-tac-toe"));
        app.type("e5\n");
        QVERIFY(app.waitForComputer());
        const QString moves = app.moves();
        QCOMPARE(moves.count(' '), 1);
        app.restart();
        QCOMPARE(app.moves(), moves);
    }

    void theCursorFollowsAndEachSquareSaysWhereItSends() {
        WindowDriver app("ultimate");
        app.seatPlayers(PlayerInfo::human("Ann"), PlayerInfo::guest());
        app.type("f6\n");
        QCOMPARE(board(app).describe(board(app).cursorCell()),
                 "H8, playable, sends to the middle grid");
        QCOMPARE(board(app).stateOf({3, 5}), "cross, in the middle grid");
        app.click({8, 0});
        QCOMPARE(app.label("detail"), "The last move sends you to the top right grid.");
        app.type("h8\nd4\nb2\ne5\n");
        QCOMPARE(board(app).stateOf({3, 3}),
                 "empty, in the middle grid, which the crosses have won");
        QCOMPARE(board(app).stateOf({1, 1}), "playable, lets the opponent play anywhere");
        QCOMPARE(app.page().scene().tally(Seat::First), "Grids won: 1");
    }

    void pointingLightsTheGridThatASquareSendsTo() {
        WindowDriver app("ultimate");
        const auto cornerWhenPointingAt = [&](Cell square) {
            QMouseEvent move(QEvent::MouseMove, board(app).positionOf(square), QPointF(),
                             Qt::NoButton, {}, {});
            QCoreApplication::sendEvent(&board(app), &move);
            return board(app).grab(board(app).rectOf({8, 8}).toRect()).toImage();
        };
        QCOMPARE(cornerWhenPointingAt({3, 3}), cornerWhenPointingAt({3, 4}));
        QVERIFY(cornerWhenPointingAt({5, 5}) != cornerWhenPointingAt({3, 3}));
    }

    void theLessonIsPlayedAmongTheChallenges() {
        WindowDriver app("morpion");
        app.choose("challenges");
        app.press("ultimate lesson1");
        for (const char* move : {"c9\n", "b9\n", "d4\n", "i1\n"}) {
            QTRY_VERIFY_WITH_TIMEOUT(app.tab().shownPage().offersHint(), 60'000);
            app.type(move);
        }
        QTRY_COMPARE_WITH_TIMEOUT(app.label("detail"),
                                  "Before each move, look where it sends your opponent.", 60'000);
    }

    void twoDrawsInARowBringOneOffer() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human("Ann"), PlayerInfo::guest());
        const auto isOffered = [&] {
            return app.find<QPushButton>("mainAction")->text() == "Ultimate tic-tac-toe";
        };
        draw(app);
        QCOMPARE(app.table().tree().outcome(), Outcome::Draw);
        app.table().newGame();
        app.type("a1\nb1\na2\nb2\na3\n");
        QCoreApplication::processEvents();
        draw(app);
        QVERIFY(!isOffered());
        draw(app);
        QVERIFY(isOffered());
        app.press("mainAction");
        QCOMPARE(app.table().id(), "ultimate");

        app.restart();
        QVERIFY(app.pick("chooseRules", "3 × 3"));
        draw(app);
        draw(app);
        QCOMPARE(app.table().tree().outcome(), Outcome::Draw);
        QVERIFY(!isOffered());
    }
};

QTEST_MAIN(UltimatePageTest)
#include "tst_ultimate_page.moc"
