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
        QVERIFY(
            host.model().network().host(host.table().tree(), endpoint, PlayerInfo::human("Ann")));
        guest.model().network().join(endpoint, PlayerInfo::human("Bob"));
        QTRY_VERIFY(guest.tab().localPage() == nullptr);
        QVERIFY(play(host, {1, 1}) && play(guest, {0, 0}));
        guest.table().resign();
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

    void aNetworkTableStandsBesideTheLocalGame() {
        WindowDriver host("morpion");
        WindowDriver guest("morpion");
        QVERIFY(play(host, {1, 1}));
        QVERIFY(host.waitForComputer());
        const QString own = host.moves();
        const net::Endpoint endpoint{"127.0.0.1", freePort()};
        guest.model().network().join(endpoint, PlayerInfo::human("Bob"));
        QVERIFY(guest.label("noticeText").startsWith("Calling"));
        QVERIFY(host.model().network().host(*GameTree::start(host.table().kind()), endpoint, {}));
        QTRY_VERIFY_WITH_TIMEOUT(guest.tab().localPage() == nullptr, 60'000);
        QCOMPARE(guest.label("noticeText"), "");
        QVERIFY(play(host, {0, 0}));
        QVERIFY(host.pick("chooseTable", "My own game"));
        QCOMPARE(host.moves(), own);
        QVERIFY(play(guest, {2, 2}));
        QTRY_COMPARE(host.window().tabs().tabText(1), "Morpion ●");

        host.restart();
        QCOMPARE(host.moves(), own);
        QVERIFY(host.pick("chooseTable", "With Bob"));
        QCOMPARE(host.moves(), "A3 C1");
        const auto savedTables = [&] {
            std::ignore = host.model().store().folder.writes().flush();
            return QDir(host.folders().data + "/current").entryList({"morpion-*.qgame"}).size();
        };
        QVERIFY(play(host, {1, 1}));
        QCOMPARE(savedTables(), 1);
        host.model().network().leave();
        QCOMPARE(host.moves(), own);
        QCOMPARE(savedTables(), 0);
        QCOMPARE(QDir(host.folders().data + "/abandoned").entryList(QDir::Files).size(), 1);
    }

    void aCancelledQuitLeavesTheClockRunning() {
        WindowDriver host("morpion");
        WindowDriver guest("morpion");
        const net::Endpoint endpoint{"127.0.0.1", freePort()};
        QVERIFY(host.model().network().host(host.table().tree(), endpoint, {}, {TimeControl()}));
        guest.model().network().join(endpoint, {});
        QTRY_VERIFY_WITH_TIMEOUT(guest.tab().localPage() == nullptr, 60'000);
        QVERIFY(play(host, {1, 1}));
        QVERIFY(play(guest, {0, 0}));
        QTRY_VERIFY(host.table().controller().isClockRunning());
        host.model().store().folder.writes().push(
            {"unwritable", [](const QString& /*path*/) { return Status(Text::verbatim("full")); }});
        QVERIFY(!host.window().close());
        host.window().findChild<QMessageBox*>()->reject();
        QVERIFY(host.table().controller().isClockRunning());
        QCOMPARE(host.model().network().state(), net::NetworkSession::State::Connected);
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
        QCOMPARE(guest.table().kind().id, "morpion");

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
        QVERIFY(!guest.table().tree().isOver());
        guest.press("confirm");
        QTRY_COMPARE(host.label("headline"), "You win!");
        QCOMPARE(guest.label("headline"), "<i>Ann wins");
        QVERIFY(isEnabled(guest, "review"));
        guest.choose("review");
        QVERIFY(guest.awaitReview());
        guest.choose("earlier");
        guest.press("leave");
        host.press("promptAction");
        QTRY_COMPARE(guest.label("networkStatus"), "<i>Ann would like a rematch.");
        guest.press("promptAction");
        QVERIFY(play(guest, {2, 2}));
        QTRY_COMPARE(host.moves(), "C1");

        host.showGame("pente");
        QCOMPARE(host.window().findChild<QTabWidget*>()->tabText(1), "Morpion ●");
        host.showGame("morpion");
        QCOMPARE(host.find<ui::BoardWidget>()->stateOf({2, 2}),
                 guest.find<ui::BoardWidget>()->stateOf({2, 2}));

        guest.press("leaveTable");
        QVERIFY(guest.tab().localPage() == nullptr);
        guest.press("confirm");
        QTRY_COMPARE(host.label("noticeText"), "The other player has left the table.");
        QCOMPARE(host.label("headline") + host.moves(), "Table closedC1");
        QVERIFY(guest.tab().localPage() != nullptr);
        host.press("promptAction");
        QCOMPARE(host.table().record().players[Seat::Second], PlayerInfo::computer("medium"));
    }
};

QTEST_MAIN(NetworkWindowTest)
#include "tst_network_window.moc"
