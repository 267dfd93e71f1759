#include "core/base/strings.h"
#include "core/net/sealing.h"
#include "core/storage/files.h"
#include "core/storage/saved_games.h"
#include "tests/support/games.h"
#include "tests/support/headless_app.h"
#include "tests/support/tcp_proxy.h"

#include <QNetworkProxy>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;
using State = NetworkSession::State;

class NetworkSessionTest : public QObject {
    Q_OBJECT

    /// A host and its guest, with a wire between them.
    struct HostAndGuest {
        explicit HostAndGuest(const std::string& game = "morpion", const MatchTerms& terms = {}) {
            if (!host.network->host(*GameTree::start(host.table(game).kind()), here,
                                    PlayerInfo::human("Ann"), terms))
                qFatal("The table did not open.");
            guest.network->join(proxy.endpoint(), PlayerInfo::human("Bob"));
        }
        bool reaches(State state) {
            return QTest::qWaitFor(
                [&] { return host.network->state() == state && guest.network->state() == state; },
                60'000);
        }

        QTemporaryDir home;
        Endpoint here{"127.0.0.1", freePort()};
        TcpProxy proxy{here.port};
        HeadlessApp host{home.filePath("host")};
        HeadlessApp guest{home.filePath("guest")};
    };

    /// All that the host says to a stranger, until it hangs up.
    static QByteArray replyTo(const HostAndGuest& pair, const QByteArray& bytes) {
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(pair.here.host, pair.here.port);
        socket.write(bytes);
        std::ignore =
            QTest::qWaitFor([&] { return socket.state() == QTcpSocket::UnconnectedState; }, 60'000);
        return socket.readAll();
    }

    static bool placeFleets(HostAndGuest& pair) {
        Random random(1);
        return pair.reaches(State::Connected) &&
               QTest::qWaitFor(
                   [&] {
                       for (HeadlessApp* app : {&pair.host, &pair.guest})
                           if (app->table("naval").tree().position().isSecretPhase())
                               app->playIfDue(random);
                       return pair.host.table("naval").tree().ply() == 2;
                   },
                   60'000);
    }

private slots:
    void messagesAreReadHoweverTheyAreCut() {
        const Message message{{"type", "chat"}, {"text", "é\n€"}};
        const QByteArray stream = encode(message).repeated(3);
        for (qsizetype piece = 1; piece <= stream.size(); ++piece) {
            MessageReader reader;
            int count = 0;
            for (qsizetype start = 0; start < stream.size(); start += piece) {
                reader.feed(stream.mid(start, piece));
                for (; const auto next = *reader.next(); ++count)
                    QCOMPARE(*next, message);
            }
            QCOMPARE(count, 3);
        }
    }

    void addressesAreRead() {
        for (const char* good : {"5000", "pc.local:5000", "192.168.1.20:47816", "[::1]:5000"})
            QCOMPARE(Endpoint::parse(good)->format(), good);
        for (const char* bad :
             {"", "0", "70000", "host:0", "host:99999", "host:port", "a b:1", "me@host:1"})
            QVERIFY2(!Endpoint::parse(bad), bad);
    }

    void strangersAreToldWhyAndDisturbNothing() {
        HostAndGuest pair;
        QVERIFY(pair.reaches(State::Connected));
        const Message hello{
            {"type", "hello"}, {"version", 1}, {"key", randomKey()}, {"any table", true}};
        QVERIFY(replyTo(pair, encode(hello)).contains("taken"));
        QVERIFY(replyTo(pair, encode({{"type", "hello"}, {"version", 2}}))
                    .contains("\"reason\":\"version"));
        QVERIFY(replyTo(pair, "GET / HTTP/1.1\r\n").contains("not understood"));
        QVERIFY(replyTo(pair, QByteArray(5000, '[')).contains("too long"));
        QVERIFY(replyTo(pair, encode({{"type", "ping"}}).repeated(2000)).contains("too fast"));
        QCOMPARE(pair.host.network->state(), State::Connected);
    }

    void aTableThatIsNotTakenUpAgainIsFiled() {
        const QTemporaryDir home;
        {
            HeadlessApp app(home.path());
            QVERIFY(app.network->host(app.table("morpion").tree(), {"127.0.0.1", freePort()}, {}));
            QVERIFY(app.table("morpion").play("B2"));
        }
        HeadlessApp app(home.path());
        fileStrayGames(app.store.folder, app.tables, cli::gameKinds());
        QVERIFY(app.store.folder.writes().flush());
        QCOMPARE(QDir(home.filePath("current")).entryList(QDir::Files), QStringList());
        QCOMPARE(QDir(home.filePath("abandoned")).entryList(QDir::Files).size(), 1);
    }

    void theGuestTakesTheHostsTerms() {
        const MatchTerms terms{TimeControl(), true};
        HostAndGuest pair("pente", terms);
        QVERIFY(pair.reaches(State::Connected));
        QCOMPARE(termsOf(pair.guest.table("pente").record()), terms);
    }

    void aGuestFromBeforeClocksAndSalvosHearsOfNeither() {
        HostAndGuest pair("naval", {TimeControl()});
        QByteArray heard;
        pair.proxy.alter = [&](QByteArray& line, bool) {
            line.replace("\"clocks\":true,", "");
            heard += line;
        };
        QVERIFY(placeFleets(pair));
        QVERIFY(heard.contains("extra-shot") && !heard.contains("salvo") &&
                !heard.contains("clock"));
        QVERIFY(!pair.host.table("naval").record().clock);
        pair.proxy.alter = {};
    }

    void eachRefusalIsExplained() {
        HostAndGuest pair;
        QVERIFY(pair.reaches(State::Connected));
        HeadlessApp third(pair.home.filePath("third"));
        QVERIFY(errorOf(third.network->host(pair.host.table("pente").tree(), pair.here, {}))
                    .contains("already in use"));
        third.network->join({"127.0.0.1", freePort()}, PlayerInfo::human("Eve"));
        QTRY_VERIFY(third.network->problem());
        QVERIFY(third.network->problem()->english().starts_with("Nobody answers at 127.0.0.1:"));
        third.network->join(pair.here, PlayerInfo::human("Eve"));
        QTRY_COMPARE(third.closeReason, "That table already has its guest.");

        pair.host.network->sendAway();
        QTRY_COMPARE(pair.guest.closeReason, "The host has sent you away.");
        pair.proxy.alter = [](QByteArray& line, bool) {
            line.replace("\"version\":1", "\"version\":2");
        };
        pair.guest.network->join(pair.proxy.endpoint(), PlayerInfo::human("Bob"));
        QTRY_VERIFY(pair.guest.closeReason.find("another version") != std::string::npos);
        QCOMPARE(pair.host.network->state(), State::Waiting);
    }

    void anIllegalMoveEndsTheConnectionAndTheGameStaysWhole() {
        HostAndGuest pair;
        QVERIFY(pair.reaches(State::Connected) && pair.host.table("morpion").play("B2"));
        QTRY_VERIFY(pair.guest.table("morpion").isHumanToMove());
        pair.proxy.alter = [](QByteArray& line, bool) { line.replace("A1", "B2"); };
        QVERIFY(pair.guest.table("morpion").play("A1") && pair.reaches(State::Interrupted));
        QVERIFY(pair.host.network->problem()->english().ends_with("B2 is already marked."));
        QCOMPARE(join(pair.host.table("morpion").tree().moves(), " "), "B2");
        pair.proxy.alter = {};
        QTRY_COMPARE_WITH_TIMEOUT(join(pair.host.table("morpion").tree().moves(), " "), "B2 A1",
                                  60'000);
    }

    void aMoveThatStaysIllegalClosesTheTable() {
        HostAndGuest pair;
        QVERIFY(pair.reaches(State::Connected));
        pair.proxy.alter = [](QByteArray& line, bool) { line.replace("B2", "Z9"); };
        QVERIFY(pair.host.table("morpion").play("B2") && pair.reaches(State::Closed));
        QVERIFY(pair.guest.closeReason.starts_with("The other side broke the rules"));
    }

    void aGuestKeepsTheSeatThroughAnotherVersionAndAnotherAddress() {
        HostAndGuest pair;
        QVERIFY(pair.reaches(State::Connected) && pair.host.table("morpion").play("B2"));
        QTRY_VERIFY(pair.guest.table("morpion").isHumanToMove());
        pair.proxy.alter = [](QByteArray& line, bool) {
            line.replace("\"version\":1", "\"version\":2");
        };
        pair.proxy.cut();
        QTRY_VERIFY_WITH_TIMEOUT(pair.guest.network->problem().value_or(Text()).english().ends_with(
                                     "Update the older one."),
                                 60'000);
        QVERIFY(pair.guest.network->hasLostItsHost());
        pair.guest.network->join(pair.here, PlayerInfo::human("Bob"));
        QVERIFY(pair.reaches(State::Connected) && pair.guest.table("morpion").play("A1"));
        QTRY_COMPARE(join(pair.host.table("morpion").tree().moves(), " "), "B2 A1");
    }

    void leavingAsTheOtherResignsIsNoLie() {
        HostAndGuest pair("naval");
        QVERIFY(placeFleets(pair));
        pair.guest.network->leave();
        pair.host.table("naval").resign();
        QTRY_COMPARE(pair.host.closeReason, "The other player has left the table.");
        QCOMPARE(pair.host.table("naval").tree().outcome(), Outcome::SecondWins);
    }

    void aFleetThatIsWithheldForfeits() {
        HostAndGuest pair("naval");
        QVERIFY(placeFleets(pair));
        pair.proxy.alter = [](QByteArray& line, bool isFromHost) {
            if (!isFromHost)
                line.replace("reveal", "ping");
        };
        pair.host.network->findChild<QTimer*>("secretDeadline")->setInterval(100);
        pair.host.table("naval").resign();
        QTRY_VERIFY(pair.host.closeReason.ends_with("The fleet was not shown."));
        QCOMPARE(pair.host.table("naval").tree().outcome(), Outcome::FirstWins);
    }

    void aTableWaitsForItsPort() {
        const QTemporaryDir home;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        QVERIFY(writeFile(home.filePath("network.json"),
                          contentOf(QUADRILLE_FIXTURES "/network-format-1.json")
                              .replace("47816", QByteArray::number(squatter.serverPort()))));
        HeadlessApp app(home.path());
        app.network->resume();
        QVERIFY(app.network->table() != nullptr && app.network->problem());
        squatter.close();
        QTRY_VERIFY(!app.network->problem());
    }

    void silenceIsNoticed() {
        HostAndGuest pair;
        QVERIFY(pair.reaches(State::Connected));
        pair.proxy.isBlocked = true;
        QVERIFY(pair.reaches(State::Interrupted));
        pair.proxy.cut();
        pair.proxy.isBlocked = false;
        QVERIFY(pair.reaches(State::Connected));
    }

    void aTableIsAnnouncedOnlyWithoutAnAddress() {
        const QTemporaryDir home;
        const DiscoveryListener listener(loopback(), nullptr);
        HeadlessApp app(home.path());
        app.network->setDiscoveryScope(loopback());
        const GameTree empty = *GameTree::start(app.table("pente").kind(), {{rulesKey, "keryo"}});
        QVERIFY(app.network->host(empty, {"127.0.0.1", freePort()}, PlayerInfo::human("Quiet")));
        app.network->leave();
        QVERIFY(app.network->host(empty, {{}, freePort()}, PlayerInfo::human("Ann")));
        QTRY_VERIFY(!listener.offers().empty());
        QCOMPARE(listener.offers().front().name + listener.offers().front().rules, "Annkeryo");
    }

    void aTableOfFiveInFormat1KeepsItsSquares() {
        const QTemporaryDir home;
        const QByteArray port = QByteArray::number(freePort());
        for (const QString side : {"host", "guest"})
            QVERIFY(
                writeFile(home.filePath(side + "/network.json"),
                          contentOf(QUADRILLE_FIXTURES "/network-format-1-five-" + side + ".json")
                              .replace("47816", port)));
        HeadlessApp host(home.filePath("host"));
        HeadlessApp guest(home.filePath("guest"));
        host.network->resume();
        guest.network->resume();
        QTRY_COMPARE_WITH_TIMEOUT(join(guest.table("morpion").tree().moves(), " "), "I8 J9 O15",
                                  60'000);
        QCOMPARE(host.table("morpion").tree().moves(), guest.table("morpion").tree().moves());
    }

    void aPeerWithoutTheColumnIMayPlayAnythingButFive() {
        for (const char* rules : {"five", "renju"}) {
            const QTemporaryDir home;
            HeadlessApp host(home.path());
            const Endpoint here{"127.0.0.1", freePort()};
            QVERIFY(
                host.network->host(treeAfter(host.table("morpion").kind(), "", {{rulesKey, rules}}),
                                   here, PlayerInfo::human("Ann")));
            QTcpSocket socket;
            socket.setProxy(QNetworkProxy::NoProxy);
            socket.connectToHost(here.host, here.port);
            socket.write(encode(
                {{"type", "hello"}, {"version", 1}, {"key", randomKey()}, {"any table", true}}));
            QTRY_VERIFY_WITH_TIMEOUT(socket.canReadLine(), 60'000);
            QCOMPARE(socket.readLine().contains("welcome"), std::string_view(rules) != "five");
        }
    }

    void aTableOfFormat1IsResumedAndADamagedOneIsKept() {
        const QTemporaryDir home;
        const QByteArray whole = contentOf(QUADRILLE_FIXTURES "/network-format-1.json")
                                     .replace("47816", QByteArray::number(freePort()));
        QVERIFY(
            writeFile(home.filePath("a/network.json"), whole) &&
            writeFile(home.filePath("b/network.json"), QByteArray(whole).replace("C3=hit", "C3")));
        HeadlessApp app(home.filePath("a"));
        app.network->resume();
        QCOMPARE(join(app.table("naval").tree().moves(), " "), "A1-A2 sealed C3=hit E5");
        QVERIFY(app.network->table()->isBusy() && app.network->chat().lines().size() == 1);
        HeadlessApp damaged(home.filePath("b"));
        damaged.network->resume();
        QCOMPARE(damaged.network->state(), State::Closed);
        QCOMPARE(QDir(home.filePath("b")).entryList({"network-unreadable-*"}).size(), 1);
    }
};

QTEST_GUILESS_MAIN(NetworkSessionTest)
#include "tst_network_session.moc"
