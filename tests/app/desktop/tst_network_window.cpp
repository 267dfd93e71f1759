#include "tests/support/window_driver.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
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

    static net::Courier& courierOf(WindowDriver& app) {
        return *app.model().network().courierOf(app.table());
    }

    /// Presses the prompt's button with those words.
    static void answer(WindowDriver& app, const QString& words) {
        const auto buttons = app.find<ui::PromptBar>()->findChildren<QPushButton*>();
        const auto found = std::ranges::find(buttons, words, &QPushButton::text);
        QVERIFY(found != buttons.end() && (*found)->isVisible());
        (*found)->click();
    }

    static QString wordsIn(const QWidget& dialog) {
        QString words;
        for (const QLabel* label : dialog.findChildren<QLabel*>())
            words += label->text() + '\n';
        return words;
    }

    /// Its only relay is on this machine, and does not answer.
    static void cutOff(WindowDriver& app) {
        app.scope.onlyRelays = {"ws://" + freeEndpoint().format()};
        app.restart();
    }

    static void sendByMessage(WindowDriver& writer, WindowDriver& reader) {
        QTRY_VERIFY_WITH_TIMEOUT(writer.find<QPushButton>("copyMove")->isVisible(), 60'000);
        QVERIFY(writer.label("networkStatus").startsWith("Waiting: "));
        writer.press("copyMove");
        QVERIFY(writer.label("networkStatus").startsWith("Copied: "));
        reader.choose("paste");
    }

private slots:
    void anInvitationIsCopiedAskedAboutAndPlayedByMessage() {
        WindowDriver host("morpion");
        WindowDriver guest("naval");
        cutOff(host);
        cutOff(guest);
        QVERIFY(host.pick("card2", "Play a friend…"));
        auto* offer = host.window().findChild<QDialog*>();
        QVERIFY(wordsIn(*offer).contains("can see your internet address"));
        offer->findChild<QLineEdit*>()->setText("Ann");
        offer->accept();
        QCOMPARE(host.label("headline"), "Invite your friend");

        // A clicked link comes as a file does.
        const QString link = QApplication::clipboard()->text().section('\n', -1);
        for (const bool sitsDown : {false, true}) {
            guest.window().receiveFile(link);
            auto* question = guest.window().findChild<QDialog*>();
            QVERIFY(wordsIn(*question).contains("Ann invites you to play\nMorpion"));
            QVERIFY(wordsIn(*question).contains(guest.scope.onlyRelays.front().authority()));
            QVERIFY(guest.model().network().findChildren<QObject*>().isEmpty());
            question->done(sitsDown ? QDialog::Accepted : QDialog::Rejected);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        sendByMessage(guest, host);
        QVERIFY(play(host, {1, 1}));
        sendByMessage(host, guest);
        QVERIFY(play(guest, {0, 0}));
        guest.restart();
        QCOMPARE(guest.moves(), "B2 A3");
        guest.choose("copyLink");
        QTest::keyClick(host.find<QLineEdit>("chatLine"), Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(host.label("networkStatus"),
                                  "Your friend has received your move.", 60'000);
        QCOMPARE(host.moves() + host.find<QLineEdit>("chatLine")->text(), "B2 A3");

        QVERIFY(!wordsIn(*host.openDialog("invite")).contains("internet address"));
    }

    void friendsPlaceTheirFleetsAtOnceAndGoOnToAnotherGame() {
        WindowDriver host("naval");
        WindowDriver guest("pente");
        host.openDialog("invite")->accept();
        guest.openDialog("paste")->accept();
        QCOMPARE(guest.label("headline"), "Your turn");
        guest.press("shuffle");
        const std::string fleet = guest.table().record().draft;
        host.press("ready");
        QTRY_COMPARE_WITH_TIMEOUT(host.label("networkStatus"),
                                  "Your friend has received your move.", 60'000);
        guest.press("ready");
        QCOMPARE(guest.table().tree().moves().back(), fleet);
        QTRY_COMPARE_WITH_TIMEOUT(host.label("headline"), "Your turn", 60'000);

        guest.press("reaction1");
        guest.table().resign();
        QTRY_COMPARE_WITH_TIMEOUT(host.label("headline"), "You win!", 60'000);
        QCOMPARE(host.find<QPlainTextEdit>()->toPlainText(), "Your friend: Well played!");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        host.press("anotherGame");
        auto* offer = host.window().findChild<QDialog*>();
        offer->findChild<QComboBox*>()->setCurrentText("Pente");
        offer->accept();
        QTRY_VERIFY_WITH_TIMEOUT(guest.label("detail").contains("offers another game: Pente"),
                                 60'000);
        answer(guest, "Accept");
        QVERIFY(play(guest, {9, 9}));
        QTRY_COMPARE_WITH_TIMEOUT(host.moves(), "K10", 60'000);
        host.showGame("naval");
        QVERIFY(host.tab().localPage() != nullptr);
        QCOMPARE(host.window().tabs().tabText(2), "Pente ●");
        host.press("chooseTable");
        const auto* list = qobject_cast<QListWidget*>(QApplication::activePopupWidget());
        QCOMPARE(list->item(1)->toolTip(), "Pente · Your turn");
        QVERIFY(host.pick("With a friend ●"));
        QCOMPARE(host.moves(), "K10");
    }

    void aWrongRelayIsNamedAndTheListIsKept() {
        WindowDriver app;
        QDialog* dialog = app.openDialog("relays");
        dialog->findChild<QPlainTextEdit*>()->setPlainText("ws://a.invalid");
        dialog->accept();
        QVERIFY(dialog->isVisible() &&
                wordsIn(*dialog).contains("ws://a.invalid is not encrypted"));
        const QUrl relay = "ws://" + freeEndpoint().format();
        dialog->findChild<QPlainTextEdit*>()->setPlainText(relay.toString());
        dialog->accept();
        app.restart();
        app.openDialog("invite")->accept();
        QCOMPARE(net::Invitation::find(QApplication::clipboard()->text())->relays, {relay});
    }

    void aChatLineIsNoChangeToTheGame() {
        WindowDriver host("morpion");
        WindowDriver guest("morpion");
        const net::Endpoint endpoint = freeEndpoint();
        QVERIFY(host.model().network().host({"morpion"}, endpoint, PlayerInfo::human("Ann")));
        guest.model().network().join(endpoint, PlayerInfo::human("Bob"));
        QTRY_VERIFY_WITH_TIMEOUT(guest.tab().localPage() == nullptr, 60'000);
        QVERIFY(play(host, {1, 1}) && play(guest, {0, 0}));
        guest.table().resign();
        QTRY_COMPARE_WITH_TIMEOUT(host.label("headline"), "You win!", 60'000);
        host.choose("earlier");
        QVERIFY(host.model().store().folder.writes().flush());
        QVERIFY(QDir(host.folders().data + "/archive").removeRecursively());

        courierOf(guest).session().say("Well played");
        QTRY_COMPARE_WITH_TIMEOUT(host.find<QPlainTextEdit>()->toPlainText(), "Bob: Well played",
                                  60'000);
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
        const net::Endpoint endpoint = freeEndpoint();
        guest.model().network().join(endpoint, PlayerInfo::human("Bob"));
        QVERIFY(guest.label("noticeText").startsWith("Calling"));
        QVERIFY(host.model().network().host({"morpion"}, endpoint, {}));
        QTRY_VERIFY_WITH_TIMEOUT(guest.tab().localPage() == nullptr, 60'000);
        QCOMPARE(guest.label("noticeText"), "");
        QVERIFY(play(host, {0, 0}));
        QVERIFY(host.pick("chooseTable", "My own game"));
        QCOMPARE(host.moves(), own);
        QVERIFY(play(guest, {2, 2}));
        QTRY_VERIFY_WITH_TIMEOUT(
            host.model().network().couriers().front()->session().awaitsPlayer(), 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(host.window().tabs().tabText(1), "Morpion ●", 60'000);

        host.restart();
        QCOMPARE(host.moves(), own);
        QVERIFY(host.pick("chooseTable", "With Bob ●"));
        QCOMPARE(host.moves(), "A3 C1");
        const auto savedTables = [&] {
            std::ignore = host.model().store().folder.writes().flush();
            return QDir(host.folders().data + "/current").entryList({"morpion-*.qgame"}).size();
        };
        QVERIFY(play(host, {1, 1}));
        QCOMPARE(savedTables(), 1);
        host.model().network().leave(courierOf(host));
        QCOMPARE(host.moves(), own);
        QCOMPARE(savedTables(), 0);
        QCOMPARE(QDir(host.folders().data + "/abandoned").entryList(QDir::Files).size(), 1);
    }

    void aCancelledQuitLeavesTheClockRunning() {
        WindowDriver host("morpion");
        WindowDriver guest("morpion");
        const net::Endpoint endpoint = freeEndpoint();
        QVERIFY(host.model().network().host({"morpion", {}, {TimeControl()}}, endpoint, {}));
        guest.model().network().join(endpoint, {});
        QTRY_VERIFY_WITH_TIMEOUT(guest.tab().localPage() == nullptr, 60'000);
        QVERIFY(play(host, {1, 1}));
        QVERIFY(play(guest, {0, 0}));
        QTRY_VERIFY_WITH_TIMEOUT(host.table().controller().isClockRunning(), 60'000);
        host.model().store().folder.writes().push(
            {"unwritable", [](const QString& /*path*/) { return Status(Text::verbatim("full")); }});
        QVERIFY(!host.window().close());
        host.window().findChild<QMessageBox*>()->reject();
        QVERIFY(host.table().controller().isClockRunning());
        QVERIFY(courierOf(host).isConnected());
    }

    void twoFriendsFindEachOtherAndPlay() {
        WindowDriver host("morpion");
        WindowDriver guest("pente");
        QDialog* offer = host.openDialog("host");
        offer->findChild<QLineEdit*>()->setText("<i>Ann");
        offer->findChild<QSpinBox*>()->setValue(freeEndpoint().port);
        offer->accept();
        QDialog* search = guest.openDialog("join");
        QTRY_COMPARE_WITH_TIMEOUT(search->findChild<QTableWidget*>()->rowCount(), 1, 60'000);
        search->accept();
        QTRY_VERIFY_WITH_TIMEOUT(host.label("headline").startsWith("Check word: "), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(
            guest.label("noticeText").endsWith(host.label("headline").right(8)), 60'000);
        answer(host, "Let in");
        QTRY_COMPARE_WITH_TIMEOUT(guest.label("networkStatus"), "<i>Ann is at the table.", 60'000);
        QCOMPARE(guest.table().kind().id, "morpion");

        QVERIFY(play(host, {1, 1}) && play(guest, {0, 0}));
        for (const char* action : {"hint", "overlay", "review", "newGame"})
            QVERIFY2(!isEnabled(guest, action), action);
        QTest::keyClicks(guest.find<QLineEdit>("chatLine"), "<b>oops");
        guest.press("send");
        guest.press("undo");
        QTRY_COMPARE_WITH_TIMEOUT(host.label("detail"), "Your friend asks to take back a move.",
                                  60'000);
        QTRY_COMPARE_WITH_TIMEOUT(host.label("headline"), "Take it back?", 60'000);
        QCOMPARE(host.find<QPlainTextEdit>()->toPlainText(), "Your friend: <b>oops");
        answer(host, "Agree");
        QTRY_COMPARE_WITH_TIMEOUT(guest.moves(), "B2", 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(host.label("networkStatus"),
                                  "Your friend has received your move.", 60'000);

        guest.quit();
        QTRY_VERIFY_WITH_TIMEOUT(host.label("networkStatus").endsWith("Not connected."), 60'000);
        guest.launch();
        QVERIFY(play(guest, {0, 1}));
        QTRY_COMPARE_WITH_TIMEOUT(host.moves(), "B2 B3", 60'000);
        guest.press("resign");
        QVERIFY(!guest.table().tree().isOver());
        guest.press("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(host.label("headline"), "You win!", 60'000);
        QCOMPARE(guest.label("headline"), "<i>Ann wins");
        QVERIFY(isEnabled(guest, "review"));
        guest.choose("review");
        QVERIFY(guest.awaitReview());
        guest.choose("earlier");
        guest.press("leave");
        host.press("promptAction");
        QTRY_COMPARE_WITH_TIMEOUT(guest.label("detail"), "<i>Ann would like a rematch.", 60'000);
        guest.press("promptAction");
        QVERIFY(play(guest, {2, 2}));
        QTRY_COMPARE_WITH_TIMEOUT(host.moves(), "C1", 60'000);

        host.showGame("pente");
        QCOMPARE(host.window().findChild<QTabWidget*>()->tabText(1), "Morpion ●");
        host.showGame("morpion");
        QCOMPARE(host.find<ui::BoardWidget>()->stateOf({2, 2}),
                 guest.find<ui::BoardWidget>()->stateOf({2, 2}));

        guest.choose("leaveTable");
        QVERIFY(guest.tab().localPage() == nullptr);
        guest.press("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(host.label("noticeText"), "The other player has left the table.",
                                  60'000);
        QCOMPARE(host.label("headline") + host.moves(), "Table closedC1");
        QVERIFY(guest.tab().localPage() != nullptr);
        host.press("promptAction");
        QCOMPARE(host.table().record().players[Seat::Second], PlayerInfo::computer("medium"));
    }
};

QTEST_MAIN(NetworkWindowTest)
#include "tst_network_window.moc"
