#include "core/base/strings.h"
#include "core/net/sealing.h"
#include "core/play/files.h"
#include "tests/support/games.h"
#include "tests/support/station.h"
#include "tests/support/wire.h"

#include <QNetworkProxy>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;
using State = Session::State;

class SessionTest : public QObject {
    Q_OBJECT

    /// A host and its guest, with a wire between them.
    struct Room {
        explicit Room(const std::string& game = "morpion") {
            if (!host.session->host(*Match::start(host.table(game).kind()), here, "Ann"))
                qFatal("The table did not open.");
            guest.session->join(wire.entrance(), "Bob");
        }
        bool reaches(State state) {
            return QTest::qWaitFor(
                [&] { return host.session->state() == state && guest.session->state() == state; },
                60'000);
        }

        QTemporaryDir home;
        Endpoint here{"127.0.0.1", freePort()};
        Wire wire{here.port};
        Station host{home.filePath("host")};
        Station guest{home.filePath("guest")};
    };

    /// All that the host says to a stranger, until it hangs up.
    static QByteArray replyTo(const Room& room, const QByteArray& bytes) {
        QTcpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(room.here.host, room.here.port);
        socket.write(bytes);
        std::ignore =
            QTest::qWaitFor([&] { return socket.state() == QTcpSocket::UnconnectedState; }, 60'000);
        return socket.readAll();
    }

    static bool placeFleets(Room& room) {
        Random random(1);
        return room.reaches(State::Connected) &&
               QTest::qWaitFor(
                   [&] {
                       for (const Station* station : {&room.host, &room.guest})
                           if (station->table("naval").match().position().isSettingUp())
                               station->playIfDue(random);
                       return room.host.table("naval").match().steps().size() == 2;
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
        Room room;
        QVERIFY(room.reaches(State::Connected));
        const Message hello{
            {"type", "hello"}, {"version", 1}, {"key", randomKey()}, {"any table", true}};
        QVERIFY(replyTo(room, encode(hello)).contains("taken"));
        QVERIFY(replyTo(room, encode({{"type", "hello"}, {"version", 2}}))
                    .contains("\"reason\":\"version"));
        QVERIFY(replyTo(room, "GET / HTTP/1.1\r\n").contains("not understood"));
        QVERIFY(replyTo(room, QByteArray(5000, '[')).contains("too long"));
        QVERIFY(replyTo(room, encode({{"type", "ping"}}).repeated(2000)).contains("too fast"));
        QCOMPARE(room.host.session->state(), State::Connected);
    }

    void eachRefusalIsExplained() {
        Room room;
        QVERIFY(room.reaches(State::Connected));
        Station third(room.home.filePath("third"));
        QVERIFY(refusal(third.session->host(room.host.table("pente").match(), room.here, ""))
                    .contains("already in use"));
        third.session->join({"127.0.0.1", freePort()}, "Eve");
        QTRY_VERIFY(third.session->trouble());
        QVERIFY(third.session->trouble()->english().starts_with("Nobody answers at 127.0.0.1:"));
        third.session->join(room.here, "Eve");
        QTRY_COMPARE(third.lastWord, "That table already has its guest.");

        room.host.session->sendAway();
        QTRY_COMPARE(room.guest.lastWord, "The host has sent you away.");
        room.wire.alter = [](QByteArray& line, bool) {
            line.replace("\"version\":1", "\"version\":2");
        };
        room.guest.session->join(room.wire.entrance(), "Bob");
        QTRY_VERIFY(room.guest.lastWord.find("another version") != std::string::npos);
        QCOMPARE(room.host.session->state(), State::Waiting);
    }

    void anIllegalMoveEndsTheConnectionAndTheGameStaysWhole() {
        Room room;
        QVERIFY(room.reaches(State::Connected) && room.host.table("morpion").play("B2"));
        QTRY_VERIFY(room.guest.table("morpion").isHumanToMove());
        room.wire.alter = [](QByteArray& line, bool) { line.replace("A1", "B2"); };
        QVERIFY(room.guest.table("morpion").play("A1") && room.reaches(State::Interrupted));
        QVERIFY(room.host.session->trouble()->english().ends_with("B2 is already marked."));
        QCOMPARE(join(room.host.table("morpion").match().moves(), " "), "B2");
        room.wire.alter = {};
        QTRY_COMPARE_WITH_TIMEOUT(join(room.host.table("morpion").match().moves(), " "), "B2 A1",
                                  60'000);
    }

    void aMoveThatStaysIllegalClosesTheTable() {
        Room room;
        QVERIFY(room.reaches(State::Connected));
        room.wire.alter = [](QByteArray& line, bool) { line.replace("B2", "Z9"); };
        QVERIFY(room.host.table("morpion").play("B2") && room.reaches(State::Closed));
        QVERIFY(room.guest.lastWord.starts_with("The other side broke the rules"));
    }

    void aGuestKeepsTheSeatThroughAnotherVersionAndAnotherAddress() {
        Room room;
        QVERIFY(room.reaches(State::Connected) && room.host.table("morpion").play("B2"));
        QTRY_VERIFY(room.guest.table("morpion").isHumanToMove());
        room.wire.alter = [](QByteArray& line, bool) {
            line.replace("\"version\":1", "\"version\":2");
        };
        room.wire.cut();
        QTRY_VERIFY_WITH_TIMEOUT(room.guest.session->trouble().value_or(Text()).english().ends_with(
                                     "Update the older one."),
                                 60'000);
        QVERIFY(room.guest.session->hasLostItsHost());
        room.guest.session->join(room.here, "Bob");
        QVERIFY(room.reaches(State::Connected) && room.guest.table("morpion").play("A1"));
        QTRY_COMPARE(join(room.host.table("morpion").match().moves(), " "), "B2 A1");
    }

    void leavingAsTheOtherResignsIsNoLie() {
        Room room("naval");
        QVERIFY(placeFleets(room));
        room.guest.session->leave();
        room.host.table("naval").resign();
        QTRY_COMPARE(room.host.lastWord, "The other player has left the table.");
        QCOMPARE(room.host.table("naval").match().outcome(), Outcome::SecondWins);
    }

    void aFleetThatIsWithheldForfeits() {
        Room room("naval");
        QVERIFY(placeFleets(room));
        room.wire.alter = [](QByteArray& line, bool isFromHost) {
            if (!isFromHost)
                line.replace("reveal", "ping");
        };
        room.host.session->findChild<QTimer*>("secretDeadline")->setInterval(100);
        room.host.table("naval").resign();
        QTRY_VERIFY(room.host.lastWord.ends_with("The fleet was not shown."));
        QCOMPARE(room.host.table("naval").match().outcome(), Outcome::FirstWins);
    }

    void aTableWaitsForItsPort() {
        const QTemporaryDir home;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        QVERIFY(writeFile(home.filePath("network.json"),
                          contentOf(QUADRILLE_FIXTURES "/network-format-1.json")
                              .replace("47816", QByteArray::number(squatter.serverPort()))));
        Station station(home.path());
        station.session->resume();
        QVERIFY(station.table("naval").isLinked() && station.session->trouble());
        squatter.close();
        QTRY_VERIFY(!station.session->trouble());
    }

    void silenceIsNoticed() {
        Room room;
        QVERIFY(room.reaches(State::Connected));
        room.wire.isBlocked = true;
        QVERIFY(room.reaches(State::Interrupted));
        room.wire.cut();
        room.wire.isBlocked = false;
        QVERIFY(room.reaches(State::Connected));
    }

    void aTableIsAnnouncedOnlyWithoutAnAddress() {
        const QTemporaryDir home;
        const Lookout lookout(loopback(), nullptr);
        Station station(home.path());
        station.session->setNeighbourhood(loopback());
        const Match empty = *Match::start(station.table("pente").kind(), {{rulesKey, "keryo"}});
        QVERIFY(station.session->host(empty, {"127.0.0.1", freePort()}, "Quiet"));
        station.session->leave();
        QVERIFY(station.session->host(empty, {{}, freePort()}, "Ann"));
        QTRY_VERIFY(!lookout.offers().empty());
        QCOMPARE(lookout.offers().front().name + lookout.offers().front().rules, "Annkeryo");
    }

    void aTableOfFormat1IsResumedAndADamagedOneIsKept() {
        const QTemporaryDir home;
        const QByteArray whole = contentOf(QUADRILLE_FIXTURES "/network-format-1.json")
                                     .replace("47816", QByteArray::number(freePort()));
        QVERIFY(
            writeFile(home.filePath("a/network.json"), whole) &&
            writeFile(home.filePath("b/network.json"), QByteArray(whole).replace("C3=hit", "C3")));
        Station station(home.filePath("a"));
        station.session->resume();
        QCOMPARE(join(station.table("naval").match().moves(), " "), "A1-A2 sealed C3=hit E5");
        QVERIFY(station.session->duel()->isBusy() && station.session->duel()->chat().size() == 1);
        Station damaged(home.filePath("b"));
        damaged.session->resume();
        QCOMPARE(damaged.session->state(), State::Closed);
        QCOMPARE(QDir(home.filePath("b")).entryList({"network-unreadable-*"}).size(), 1);
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "tst_session.moc"
