#include "core/net/protocol/link.h"
#include "core/net/relay/relay_address.h"
#include "core/storage/files.h"
#include "tests/support/friends.h"
#include "tests/support/games.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;

class InvitationsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QString paste(const QString& text, HeadlessApp& reader) {
        return errorOf(reader.network.takeMessage(text));
    }

    static QString write(const HeadlessApp& writer, HeadlessApp& reader) {
        return paste(writer.courier().copyLink(), reader);
    }

    static Invitation someInvitation() {
        return {randomKey(), publicKeyOf(randomKey()), "Zoé", {"pente"}};
    }

private slots:
    void aLinkSurvivesWhatChatsAndMailsDoToIt() {
        Random random(1);
        for (int size = 1; size < 200; ++size) {
            Link link{size % 2 == 0 ? Link::Kind::Move : Link::Kind::Invitation,
                      {1, protocolVersion}};
            while (link.content.size() < size)
                link.content += static_cast<char>(random.below(256));
            const QString text = link.format();
            const QString start = text.section('/', 0, 0) + '/';
            const QString data = text.mid(start.size());
            QVERIFY(text.back().isLetterOrNumber());
            for (const QString& sent :
                 QStringList{"Ta partie : « " + text + " ». À toi !", '<' + text + '>', text + '/',
                             start.toUpper() + QUrl::toPercentEncoding(data),
                             "> " + start +
                                 QString(data).replace(QRegularExpression("(.{20})"), "\\1\r\n> "),
                             QChar(0xfeff) + text + "\n\nSent from my phone",
                             text + "\n> " + text.chopped(9)}) {
                const auto found = Link::findAll(link.kind, sent);
                QCOMPARE(errorOf(found), "");
                QCOMPARE(*found, {link.content});
            }
            QVERIFY(errorOf(Link::findAll(link.kind, text.chopped(3))).contains("cut short"));
        }
        QVERIFY(errorOf(Invitation::find("Hello")).contains("no invitation or move"));
        QVERIFY(errorOf(Link::findAll(Link::Kind::Move, Link{Link::Kind::Move, "\3"}.format()))
                    .contains("newer Quadrille"));
    }

    void onlySafeRelaysAreTaken() {
        QCOMPARE(parseRelays(" wss://a.invalid/\r\nWSS://A.invalid ws://127.0.0.1:7 ws://[::1]:7\n")
                     ->size(),
                 3);
        for (const char* bad :
             {"a.invalid", "https://a.invalid", "ws://a.invalid", "ws://192.168.1.2", "wss://",
              "ws://127.0.0.1.invalid", "ws://127.0.0.1@a.invalid", "wss://me@a.invalid"})
            QVERIFY2(errorOf(parseRelays(bad)).contains(bad), bad);
        QString many;
        for (int port = 1; port <= maxRelays + 1; ++port)
            many += " ws://localhost:" + QString::number(port);
        QCOMPARE(errorOf(parseRelays(many)), "There can be no more than 8 relays.");
    }

    void anInvitationCannotAimTheProgramElsewhere() {
        Invitation invitation = someInvitation();
        invitation.hostName = "Zo\u202eé\n";
        invitation.addresses = {{"192.168.1.20"}};
        QCOMPARE(Invitation::decode(invitation.encode())->hostName, "Zoé");
        for (const char* host : {"192.0.2.1", "a.invalid", "169.254.169.254"}) {
            invitation.addresses = {{host}};
            QVERIFY2(!Invitation::decode(invitation.encode()), host);
        }
        invitation = someInvitation();
        invitation.relays = {QUrl("ws://a.invalid")};
        QVERIFY(errorOf(Invitation::decode(invitation.encode())).contains("not encrypted"));
        invitation = someInvitation();
        invitation.hostKey.fill(0);
        QVERIFY(!Invitation::decode(invitation.encode()));
    }

    void anInvitationIsEnoughOnOneNetwork() {
        const QTemporaryDir home;
        HeadlessApp host(home.filePath("host"));
        HeadlessApp guest(home.filePath("guest"));
        HeadlessApp late(home.filePath("late"));
        QVERIFY(host.network.invite({"morpion"}, PlayerInfo::human("Ann"), {}) &&
                host.table().play("B2"));
        const Invitation invitation = *Invitation::find(host.courier().copyLink());
        QVERIFY(errorOf(host.network.accept(invitation, {})).contains("your own invitation"));
        QVERIFY(guest.network.accept(invitation, PlayerInfo::human("Bob")));
        QTRY_COMPARE_WITH_TIMEOUT(guest.moves(), "B2", patience);
        QCOMPARE(*guest.network.accept(invitation, {}), guest.network.couriers().front());
        QVERIFY(late.network.accept(invitation, PlayerInfo::human("Eve")));
        QTRY_COMPARE_WITH_TIMEOUT(late.problem, "That table already has its guest.", patience);
        QVERIFY(late.table().tree().moves().empty() && host.courier().isConnected());
        QCOMPARE(host.table().record().players.second.name, "Bob");
    }

    void aNavalGameTakesOneMessageAMove() {
        Friends pair({"naval"});
        QVERIFY(pair.invitation.addresses.isEmpty() && !pair.host->courier().transports().listener);
        Random random(1);
        HeadlessApp* writer = &*pair.guest;
        HeadlessApp* reader = &*pair.host;
        std::size_t messages = 0;
        for (; !writer->table().tree().isOver() || writer->table().awaitsSecret() ||
               reader->table().awaitsSecret();
             ++messages) {
            while (writer->table().isHumanToMove())
                playIfDue(writer->table(), random);
            QCOMPARE(writer->courier().delivery(), Courier::Delivery::Waiting);
            QCOMPARE(write(*writer, *reader), "");
            QCOMPARE(writer->courier().delivery(), Courier::Delivery::Copied);
            std::swap(writer, reader);
        }
        QCOMPARE(pair.host->moves(), pair.guest->moves());
        QCOMPARE(messages, pair.host->table().tree().ply() + 1);
    }

    void aMessageThatIsNotForThisTableSaysSo() {
        Friends pair;
        Friends others;
        QCOMPARE(write(*pair.guest, *pair.host), "");
        QVERIFY(pair.host->table().play("B2"));
        const QString move = pair.host->courier().copyLink();
        QVERIFY(paste(move, *pair.host).contains("your own move"));
        QVERIFY(paste(move, *others.guest).contains("none of your tables"));
        QCOMPARE(paste(move, *pair.guest), "");
        QCOMPARE(paste(move, *pair.guest), "");
        QCOMPARE(pair.guest->moves(), "B2");
    }

    void aReplyMayQuoteTheWholeGame() {
        Friends pair;
        QString thread = pair.host->courier().copyLink();
        HeadlessApp* writer = &*pair.guest;
        HeadlessApp* reader = &*pair.host;
        for (const std::string_view move : {"", "B2", "A1", "C3"}) {
            QVERIFY(move.empty() || writer->table().play(move));
            thread = writer->courier().copyLink() + "\n\n> " + thread.replace('\n', "\n> ");
            QCOMPARE(paste(thread, *reader), "");
            std::swap(writer, reader);
        }
        QCOMPARE(pair.guest->moves(), "B2 A1 C3");
    }

    void onlyTheRelaysThatWereShownAreKept() {
        const QTemporaryDir home;
        const QList<QUrl> shown{"ws://" + freeEndpoint().format()};
        HeadlessApp app(home.path(), shown);
        Invitation invitation = someInvitation();
        invitation.relays = {QUrl("ws://" + ownAddress() + ":1")};
        QVERIFY(app.network.accept(invitation, {}));
        QCOMPARE(app.session().route().relays, shown);
    }

    void aClockStartsOnlyWhenALateMoveArrives() {
        using namespace std::chrono_literals;
        Friends pair({"morpion", {}, {TimeControl()}});
        QCOMPARE(write(*pair.guest, *pair.host), "");
        QVERIFY(pair.host->table().play("B2") && write(*pair.host, *pair.guest).isEmpty());
        QVERIFY(pair.guest->table().play("A1"));
        GameController& guests = pair.guest->table().controller();
        guests.charge(5min);
        QCOMPARE(write(*pair.guest, *pair.host), "");
        QVERIFY(guests.timeOnClock(Seat::First) <= 5min);
        QCOMPARE(write(*pair.host, *pair.guest), "");
        QVERIFY(guests.timeOnClock(Seat::First) > 5min);
    }

    void theFriendsGoOnToAnotherGameThroughARestart() {
        Friends pair;
        QCOMPARE(write(*pair.guest, *pair.host), "");
        QVERIFY(pair.host->table().play("B2"));
        pair.host->table().resign();
        pair.host->session().react(event::Reaction::WellPlayed);
        pair.host->table().offer({"pente", {{rulesKey, "keryo"}}});
        QCOMPARE(write(*pair.host, *pair.guest), "");
        pair.guest->network.suspend();
        pair.guest.emplace(pair.home.filePath("guest"), pair.relays);
        QVERIFY(pair.guest->session().awaitsPlayer() && pair.guest->session().hasNews());
        pair.guest->table().newGame();
        QVERIFY(pair.guest->table().play("K10"));
        QCOMPARE(write(*pair.guest, *pair.host), "");
        QCOMPARE(pair.host->moves(), "K10");
        QCOMPARE(pair.host->table().tree().options().at(rulesKey), "keryo");
        QCOMPARE(pair.host->tables.all().size(), 1U);
        QCOMPARE(pair.guest->session().chat().size(), 1U);
    }

    void lettersThatCrossSetOffNoMore() {
        Friends pair;
        QCOMPARE(write(*pair.guest, *pair.host), "");
        QCOMPARE(write(*pair.host, *pair.guest), "");
        Session& host = pair.host->session();
        Session& guest = pair.guest->session();
        guest.say("One");
        const QByteArray earlier = guest.parcel().envelope;
        const QByteArray again = guest.parcel().envelope;
        host.say("Two");
        host.takeDue();
        host.receive(earlier);
        QCOMPARE(host.takeDue(), Session::Due::Acknowledgement);
        host.receive(again);
        QCOMPARE(host.takeDue(), Session::Due::Save);
        guest.sendAgain();
        host.receive(guest.parcel().envelope);
        QCOMPARE(host.takeDue(), Session::Due::Letter);
    }

    void aLongBacklogGoesInSeveralEnvelopes() {
        Friends pair;
        for (int line = 0; line < 60; ++line)
            pair.guest->session().say(QString(300, u'€'));
        int rounds = 0;
        for (; pair.guest->courier().delivery() != Courier::Delivery::Received; ++rounds) {
            QCOMPARE(write(*pair.guest, *pair.host), "");
            QCOMPARE(write(*pair.host, *pair.guest), "");
        }
        QCOMPARE(rounds, 3);
        QCOMPARE(pair.host->session().chat().size(), 60U);
    }

    void aPeerWhoBreaksTheRulesLosesTheTableAndNotTheRecord() {
        Friends pair;
        QCOMPARE(write(*pair.guest, *pair.host), "");
        QVERIFY(pair.host->table().play("B2"));
        const Letter cheat{1, 1, {event::Move{"B2"}}};
        QVERIFY(pair.host->network.takeMessage(
            Link{Link::Kind::Move, pair.guest->session().channel().seal(cheat.encode())}.format()));
        QVERIFY(pair.host->problem.ends_with("B2 is already marked.") &&
                pair.host->table().isClosed());
        QVERIFY(pair.host->store.folder.writes().flush());
        QCOMPARE(QDir(pair.home.filePath("host/abandoned")).entryList(QDir::Files).size(), 1);
    }

    void aTableFromABackupSaysWhyItCannotGoOn() {
        Friends pair;
        QCOMPARE(write(*pair.guest, *pair.host), "");
        std::ignore = pair.host->courier().copyLink();
        const QString file =
            pair.home.filePath("host/" + Courier::fileNameOf(pair.host->session().id()));
        const QByteArray backup = contentOf(file);
        QVERIFY(pair.host->table().play("B2"));
        QCOMPARE(write(*pair.host, *pair.guest), "");
        pair.host.reset();
        QVERIFY(writeFile(file, backup));
        pair.host.emplace(pair.home.filePath("host"), pair.relays);
        QCOMPARE(write(*pair.guest, *pair.host), "");
        QVERIFY(pair.host->problem.find("older than the game") != std::string::npos);
    }

    void aTableOfFormat1IsWrittenAsItWasRead() {
        const QJsonObject stored =
            QJsonDocument::fromJson(contentOf(QUADRILLE_FIXTURES "/table-format-1.json")).object();
        const auto table = SavedTable::fromJson(stored, cli::gameKinds());
        QCOMPARE(errorOf(table), "");
        QCOMPARE(table->state.unansweredMove, "C3");
        QCOMPARE(table->toJson(), stored);
    }
};

QTEST_GUILESS_MAIN(InvitationsTest)
#include "tst_invitations.moc"
