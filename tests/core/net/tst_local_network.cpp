#include "core/storage/files.h"
#include "core/storage/saved_games.h"
#include "tests/support/games.h"
#include "tests/support/headless_app.h"
#include "tests/support/tcp_proxy.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;

class LocalNetworkTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// A host at an address of its own and its guest, with a wire between them.
    struct HostAndGuest {
        explicit HostAndGuest(const GameSetup& setup = {"morpion"}) {
            if (!host.network.host(setup, here, PlayerInfo::human("Ann")))
                qFatal("The table did not open.");
            guest.network.join(proxy.endpoint(), PlayerInfo::human("Bob"));
        }
        bool connects() const {
            return QTest::qWaitFor(
                [&] {
                    return guest.hasTable() && guest.courier().isConnected() &&
                           host.courier().isConnected();
                },
                patience);
        }

        QTemporaryDir home;
        Endpoint here = freeEndpoint();
        TcpProxy proxy{here};
        HeadlessApp host{home.filePath("host")};
        HeadlessApp guest{home.filePath("guest")};
    };

    static QByteArray lineOf(const QJsonObject& message) {
        return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
    }

    /// All that the host says to a stranger, until it hangs up.
    static QByteArray replyTo(const Endpoint& host, const QByteArray& bytes) {
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(host.host, host.port);
        socket.write(bytes);
        const bool hasHungUp = QTest::qWaitFor(
            [&] { return socket.state() == QTcpSocket::UnconnectedState; }, patience);
        return hasHungUp ? socket.readAll() : "It stayed on the line.";
    }

    static bool writeOldTable(const QString& folder, const QString& fixture, const Endpoint& host) {
        return static_cast<bool>(writeFile(
            folder + "/network.json", contentOf(QUADRILLE_FIXTURES "/" + fixture)
                                          .replace("127.0.0.1:47816", host.format().toUtf8())));
    }

private slots:
    void addressesAreRead() {
        for (const char* good : {"5000", "pc.local:5000", "192.168.1.20:47816", "[::1]:5000"})
            QCOMPARE(Endpoint::parse(good)->format(), good);
        for (const char* bad :
             {"", "0", "70000", "host:0", "host:99999", "host:port", "a b:1", "me@host:1"})
            QVERIFY2(!Endpoint::parse(bad), bad);
    }

    void nothingButVersionAndKeysCrossesInTheClear() {
        const GameSetup setup{"pente", {{rulesKey, "keryo"}}, {TimeControl(), true}};
        HostAndGuest pair(setup);
        QVERIFY(pair.connects() && pair.host.table().play("K10"));
        QCOMPARE(GameSetup::of(pair.guest.table().tree(), termsOf(pair.guest.table().record())),
                 setup);
        pair.guest.session().say("A private word");
        QTRY_VERIFY_WITH_TIMEOUT(
            pair.host.session().chat().size() == 1 && pair.guest.moves() == "K10", patience);
        QCOMPARE(pair.host.table().record().players.second.name, "Bob");
        QByteArray heard;
        for (const QByteArray& line : pair.proxy.transcript.trimmed().split('\n')) {
            QJsonObject message = QJsonDocument::fromJson(line).object();
            heard += QByteArray::fromBase64(message.take("data").toString().toLatin1());
            message.remove("version");
            QCOMPARE(message.keys(), {"type"});
        }
        for (const char* secret : {"private word", "\"K10\"", "keryo", "\"Bob\"", "600+5"})
            QVERIFY2(!heard.contains(secret), secret);
    }

    void strangersDisturbNothing() {
        HostAndGuest pair;
        QVERIFY(pair.connects());
        const QByteArray hello = lineOf({{"type", "hello"}, {"version", 2}});
        QVERIFY(replyTo(pair.here, lineOf({{"type", "hello"}, {"version", 1}}))
                    .contains(lineOf({{"type", "bye"}, {"reason", "version"}, {"version", 2}})));
        QVERIFY(replyTo(pair.here, "GET / HTTP/1.1\r\n").contains("bye"));
        QCOMPARE(replyTo(pair.here, QByteArray(50'000, 'x')), "");
        QCOMPARE(replyTo(pair.here, hello + lineOf({{"type", "envelope"}, {"data", "AgAAAA=="}})),
                 "");
        QVERIFY(pair.host.courier().isConnected() && !pair.host.courier().hasMetOtherVersion());
    }

    void anOlderHostIsNamedAsTheCause() {
        const QTemporaryDir home;
        QTcpServer old;
        QVERIFY(old.listen(QHostAddress(ownAddress())));
        connect(&old, &QTcpServer::newConnection, this, [&] {
            old.nextPendingConnection()->write(lineOf({{"type", "bye"}, {"reason", "version"}}));
        });
        HeadlessApp app(home.path());
        app.network.join({ownAddress(), old.serverPort()}, {});
        QTRY_VERIFY_WITH_TIMEOUT(app.problem.ends_with("Update the older one."), patience);
        QVERIFY(app.network.visit() == nullptr);
    }

    void anAnnouncedTableSeatsOnlyWhomTheHostLetsIn() {
        const QTemporaryDir home;
        const DiscoveryListener listener(loopback().discovery, nullptr);
        HeadlessApp host(home.filePath("host"));
        HeadlessApp guest(home.filePath("guest"));
        QVERIFY(host.network.host({"pente"}, freeEndpoint(), PlayerInfo::human("Quiet")));
        QVERIFY(
            host.network.host({"pente", {{rulesKey, "keryo"}}}, {{}, 0}, PlayerInfo::human("Ann")));
        QTRY_VERIFY_WITH_TIMEOUT(!listener.offers().empty(), patience);
        const Offer offer = listener.offers().front();
        QCOMPARE(offer.name + offer.rules, "Annkeryo");

        QStringList words;
        for (const bool letsIn : {false, true}) {
            guest.network.join(offer.endpoint, PlayerInfo::human("Zoé"));
            Door& door = *host.network.doorOf(host.courier());
            QTRY_VERIFY_WITH_TIMEOUT(door.request(), patience);
            words << door.request()->checkWord;
            QCOMPARE(door.request()->name, "Zoé");
            QTRY_VERIFY_WITH_TIMEOUT(
                guest.network.visit()->status().english().ends_with(words.last().toStdString()),
                patience);
            QVERIFY(!guest.hasTable() && host.session().awaitsGuest());
            door.answer(words.last(), letsIn);
            QTRY_VERIFY_WITH_TIMEOUT(guest.network.visit() == nullptr, patience);
            QCOMPARE(guest.hasTable(), letsIn);
        }
        QCOMPARE(guest.problem, "The host has not let you in.");
        QTRY_VERIFY_WITH_TIMEOUT(!host.network.doorOf(host.courier()), patience);
        QCOMPARE(listener.offers().size(), 1U);
    }

    void someoneInBetweenMakesTheCheckWordsDiffer() {
        const auto wordsOf = [](Introduction host, Introduction guest) {
            return host.meet(guest.publicKey()) && guest.meet(host.publicKey())
                       ? std::pair(host.checkWord(), guest.checkWord())
                       : std::pair<QString, QString>();
        };
        const Introduction host(true);
        const auto [hosts, guests] = wordsOf(host, Introduction(false));
        QCOMPARE(hosts.size(), 6);
        QCOMPARE(hosts, guests);
        // Two chances, since two words are the same once in 343,000 times.
        QVERIFY(wordsOf(host, Introduction(false)).first != hosts ||
                wordsOf(host, Introduction(false)).first != hosts);
    }

    void aKeyThatBreaksItsCommitmentGetsNothing() {
        HostAndGuest pair;
        int swapped = 0;
        pair.proxy.alter = [&](QByteArray& line, bool isFromHost) {
            if (line.contains("commitment") && !isFromHost && ++swapped > 0)
                line = lineOf({{"type", "commitment"}, {"data", QString(randomKey().toBase64())}});
        };
        QTRY_VERIFY_WITH_TIMEOUT(swapped > 1, patience);
        QVERIFY(!pair.guest.hasTable());
        pair.proxy.alter = {};
        QVERIFY(pair.connects());
    }

    void eachRefusalIsExplained() {
        HostAndGuest pair;
        QVERIFY(pair.connects());
        HeadlessApp third(pair.home.filePath("third"));
        QVERIFY(errorOf(third.network.host({"pente"}, pair.here, {})).contains("already in use"));
        third.network.join(freeEndpoint(), PlayerInfo::human("Eve"));
        QTRY_VERIFY_WITH_TIMEOUT(
            third.network.visit()->status().english().starts_with("Nobody answers"), patience);
        third.network.join(pair.here, PlayerInfo::human("Eve"));
        QTRY_COMPARE_WITH_TIMEOUT(third.problem, "That table already has its guest.", patience);

        pair.host.network.sendAway(pair.host.courier());
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest.problem, "The host has sent you away.", patience);
        third.network.join(pair.here, PlayerInfo::human("Eve"));
        QTRY_COMPARE_WITH_TIMEOUT(pair.host.table().record().players.second.name, "Eve", patience);
    }

    void anAlteredEnvelopeIsDroppedAndTheGameGoesOn() {
        HostAndGuest pair;
        QVERIFY(pair.connects());
        int altered = 0;
        pair.proxy.alter = [&](QByteArray& line, bool isFromHost) {
            if (isFromHost && ++altered > 0)
                line[60] = line[60] == 'A' ? 'B' : 'A';
        };
        QVERIFY(pair.host.table().play("B2"));
        QTRY_VERIFY_WITH_TIMEOUT(altered > 1, patience);
        QCOMPARE(pair.guest.moves(), "");
        pair.proxy.alter = {};
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest.moves(), "B2", patience);
        QTRY_COMPARE_WITH_TIMEOUT(pair.host.courier().delivery(), Courier::Delivery::Received,
                                  patience);
    }

    void aGuestKeepsTheSeatAtAnotherAddress() {
        HostAndGuest pair;
        QVERIFY(pair.connects() && pair.host.table().play("B2"));
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest.moves(), "B2", patience);
        const Endpoint moved = freeEndpoint();
        QCOMPARE(*pair.host.network.hostAgain(pair.host.table().kind(), moved),
                 &pair.host.courier());
        pair.proxy.cut();
        QTRY_VERIFY_WITH_TIMEOUT(!pair.guest.courier().isConnected(), patience);
        QVERIFY(pair.guest.table().play("A1"));
        QCOMPARE(pair.guest.courier().delivery(), Courier::Delivery::Waiting);
        pair.guest.network.join(moved, PlayerInfo::human("Bob"));
        QTRY_COMPARE_WITH_TIMEOUT(pair.host.moves(), "B2 A1", patience);
        QTRY_VERIFY_WITH_TIMEOUT(pair.guest.network.visit() == nullptr, patience);
        QCOMPARE(pair.guest.problem, "");
        QCOMPARE(pair.guest.session().route().addresses, {moved});
    }

    void leavingAsTheOtherResignsIsNoLie() {
        HostAndGuest pair({"naval"});
        QVERIFY(pair.connects() && pair.guest.table().play(otherFleet) &&
                pair.host.table().play(topFleet));
        QTRY_VERIFY_WITH_TIMEOUT(pair.host.table().canResign(), patience);
        pair.guest.network.leave(pair.guest.courier());
        pair.host.table().resign();
        QTRY_COMPARE_WITH_TIMEOUT(pair.host.problem, "The other player has left the table.",
                                  patience);
        QCOMPARE(pair.host.table().tree().outcome(), Outcome::SecondWins);
    }

    void noSocketAndNoFileOutlivesTheLastTable() {
        HostAndGuest pair;
        QVERIFY(pair.connects() && pair.host.table().play("B2"));
        pair.host.network.leave(pair.host.courier());
        QTcpServer successor;
        QTRY_VERIFY_WITH_TIMEOUT(successor.isListening() ||
                                     successor.listen(QHostAddress(pair.here.host), pair.here.port),
                                 patience);
        QTRY_VERIFY_WITH_TIMEOUT(pair.guest.network.findChildren<QObject*>().isEmpty(), patience);
        QVERIFY(pair.host.store.folder.writes().flush() &&
                pair.guest.store.folder.writes().flush());
        for (const char* folder : {"host/tables", "host/current", "guest/tables"})
            QCOMPARE(QDir(pair.home.filePath(folder)).entryList(QDir::Files), QStringList());
    }

    void aTableWhoseFileIsDamagedIsKeptAndItsGameIsFiled() {
        const QTemporaryDir home;
        QString file;
        {
            HeadlessApp app(home.path());
            QVERIFY(app.network.host({"morpion"}, freeEndpoint(), {}) && app.table().play("B2"));
            app.courier().flush();
            file = home.filePath(Courier::fileNameOf(app.session().id()));
        }
        QVERIFY(writeFile(file, contentOf(file).replace("secret", "sacred")));
        HeadlessApp app(home.path());
        fileStrayGames(app.store.folder, app.tables, cli::gameKinds());
        QVERIFY(app.store.folder.writes().flush() && !app.hasTable());
        QCOMPARE(QDir(home.filePath("tables")).entryList({"*-unreadable-*"}).size(), 1);
        QCOMPARE(QDir(home.filePath("current")).entryList(QDir::Files), QStringList());
        QCOMPARE(QDir(home.filePath("abandoned")).entryList(QDir::Files).size(), 1);
    }

    void aTableOfVersion02GoesOnAndKeepsItsSquares() {
        const QTemporaryDir home;
        const Endpoint here = freeEndpoint();
        for (const QString side : {"host", "guest"})
            QVERIFY(writeOldTable(home.filePath(side), "network-format-1-five-" + side + ".json",
                                  here));
        // The guest upgrades first, and quits before the host is back.
        QCOMPARE(HeadlessApp(home.filePath("guest")).moves(), "I8 J9");
        QVERIFY(!QFile::exists(home.filePath("guest/network.json")));
        HeadlessApp host(home.filePath("host"));
        HeadlessApp guest(home.filePath("guest"));
        QTRY_COMPARE_WITH_TIMEOUT(guest.moves(), "I8 J9 O15", patience);
        QVERIFY(guest.table().play("A1"));
        QTRY_COMPARE_WITH_TIMEOUT(host.moves(), "I8 J9 O15 A1", patience);
    }

    void aTableOfVersion01WaitsForItsPortAndADamagedOneIsKept() {
        const QTemporaryDir home;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress(ownAddress())));
        QVERIFY(writeOldTable(home.filePath("a"), "network-format-1.json",
                              {ownAddress(), squatter.serverPort()}));
        QVERIFY(writeFile(home.filePath("b/network.json"),
                          contentOf(home.filePath("a/network.json")).replace("C3=hit", "C3")));
        const HeadlessApp app(home.filePath("a"));
        QCOMPARE(app.moves(), "A1-A2 sealed C3=hit E5");
        QVERIFY(app.table().isBusy() && app.session().chat().size() == 1);
        QVERIFY(!app.courier().transports().listener->isListening());
        squatter.close();
        QTRY_VERIFY_WITH_TIMEOUT(app.courier().transports().listener->isListening(), patience);

        QVERIFY(!HeadlessApp(home.filePath("b")).hasTable());
        QCOMPARE(QDir(home.filePath("b")).entryList({"network-unreadable-*"}).size(), 1);
    }
};

QTEST_GUILESS_MAIN(LocalNetworkTest)
#include "tst_local_network.moc"
