#include "tests/support/tcp_proxy.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class NetworkWindowTest : public QObject {
    Q_OBJECT

    static bool isEnabled(WindowDriver& app, const char* action) {
        return app.window().findChild<QAction*>(action)->isEnabled();
    }

    static bool play(WindowDriver& app, Cell cell) {
        if (!QTest::qWaitFor([&] { return app.label("headline") == "Your turn"; }, 60'000))
            return false;
        app.click(cell);
        return true;
    }

private slots:
    void aChatLineIsNoChangeToTheGame() {
        WindowDriver host("morpion");
        WindowDriver guest("morpion");
        const net::Endpoint endpoint{"127.0.0.1", freePort()};
        QVERIFY(host.model().network().host(host.session().tree(), endpoint, "Ann"));
        guest.model().network().join(endpoint, "Bob");
        QTRY_VERIFY(guest.session().isNetworked());
        QVERIFY(play(host, {1, 1}) && play(guest, {0, 0}));
        guest.session().commands().resign();
        QTRY_COMPARE(host.label("headline"), "You win!");
        host.choose("earlier");
        QVERIFY(host.model().store().folder.writes().flush());
        QVERIFY(QDir(host.folders().data + "/archive").removeRecursively());

        guest.model().network().chat().send("Well played");
        QTRY_COMPARE(host.find<QPlainTextEdit>()->toPlainText(), "Bob: Well played");
        QCOMPARE(host.label("headline"), "Looking back");
        QVERIFY(host.model().store().folder.writes().flush());
        QVERIFY(!QFile::exists(host.folders().data + "/archive"));
    }

    void twoFriendsFindEachOtherAndPlay() {
        WindowDriver host("morpion");
        WindowDriver guest("pente");
        QDialog* offer = host.openDialog("host");
        offer->findChild<QLineEdit*>()->setText("<i>Ann");
        offer->findChild<QSpinBox*>()->setValue(freePort());
        offer->accept();
        QDialog* search = guest.openDialog("join");
        QTRY_COMPARE(search->findChild<QTableWidget*>()->rowCount(), 1);
        search->accept();
        QTRY_COMPARE(guest.label("networkStatus"), "<i>Ann is at the table, from 127.0.0.1.");
        QCOMPARE(guest.session().kind().id, "morpion");

        QVERIFY(play(host, {1, 1}) && play(guest, {0, 0}));
        for (const char* action : {"hint", "overlay", "review", "newGame"})
            QVERIFY2(!isEnabled(guest, action), action);
        QTest::keyClicks(guest.find<QLineEdit>("chatLine"), "<b>oops");
        QTest::keyClick(guest.find<QLineEdit>("chatLine"), Qt::Key_Return);
        guest.press("undo");
        QTRY_COMPARE(host.label("networkStatus"), "Your friend asks to take back a move.");
        QTRY_COMPARE(host.label("headline"), "Take it back?");
        QCOMPARE(host.find<QPlainTextEdit>()->toPlainText(), "Your friend: <b>oops");
        host.press("agree");
        QTRY_COMPARE(guest.moves(), "B2");

        guest.quit();
        QTRY_COMPARE(host.label("headline"), "Not connected");
        guest.launch();
        QVERIFY(play(guest, {0, 1}));
        QTRY_COMPARE_WITH_TIMEOUT(host.moves(), "B2 B3", 60'000);
        guest.press("resign");
        QVERIFY(!guest.session().tree().isOver());
        guest.press("confirm");
        QTRY_COMPARE(host.label("headline"), "You win!");
        QCOMPARE(guest.label("headline"), "<i>Ann wins");
        QVERIFY(isEnabled(guest, "review"));
        guest.choose("review");
        QVERIFY(guest.awaitReview());
        guest.choose("earlier");
        guest.press("playOn");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(guest.session().isNetworked());
        guest.window().findChild<QMessageBox*>()->reject();
        guest.press("leave");
        host.press("promptAction");
        QTRY_COMPARE(guest.label("networkStatus"), "<i>Ann would like a rematch.");
        guest.press("promptAction");
        QVERIFY(play(guest, {2, 2}));
        QTRY_COMPARE(host.moves(), "C1");

        host.window().showGame("pente");
        QCOMPARE(host.window().findChild<QTabWidget*>()->tabText(1), "Morpion ●");
        host.window().showGame("morpion");
        QCOMPARE(host.find<ui::BoardWidget>()->stateOf({2, 2}),
                 guest.find<ui::BoardWidget>()->stateOf({2, 2}));

        guest.press("leaveTable");
        QVERIFY(guest.session().isNetworked());
        guest.press("confirm");
        QTRY_COMPARE(host.label("noticeText"), "The other player has left the table.");
        QCOMPARE(host.label("headline") + host.moves(), "Table closedC1");
        host.press("newGame");
        QCOMPARE(host.session().record().players[Seat::Second], PlayerInfo::computer("medium"));
    }
};

QTEST_MAIN(NetworkWindowTest)
#include "tst_network_window.moc"
