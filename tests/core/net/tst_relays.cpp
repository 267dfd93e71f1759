#include "tests/support/friends.h"
#include "tests/support/games.h"
#include "tests/support/test_relay.h"

#include <QSslConfiguration>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;
using Delivery = Courier::Delivery;

/// Against a relay that is none of our code.
class RelaysTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    /// Gives the files of a new self-signed certificate and its key.
    static QStringList createCertificate(const QString& stem, const QString& subject) {
        const QStringList files{stem + ".pem", stem + ".key"};
        QProcess openssl;
        openssl.start("openssl",
                      {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                       "-nodes", "-subj", "/CN=" + QFileInfo(stem).fileName(), "-addext",
                       "subjectAltName=" + subject, "-out", files[0], "-keyout", files[1]});
        if (!openssl.waitForFinished(patience) || openssl.exitCode() != 0)
            qFatal("No certificate could be made.");
        return files;
    }

private slots:
    void aWholeGameGoesThroughARelay_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"naval", "pente"})
            QTest::newRow(game) << game;
    }
    void aWholeGameGoesThroughARelay() {
        QFETCH(QString, game);
        const TestRelay relay;
        Friends pair({game.toStdString()}, {"ws://" + freeEndpoint().format(), relay.url()});
        Random random(1);
        const auto playOn = [&] {
            for (const HeadlessApp* app : {&*pair.host, &*pair.guest})
                playIfDue(app->table(), random);
            return pair.host->table().tree().isOver() && pair.host->moves() == pair.guest->moves();
        };
        QVERIFY(QTest::qWaitFor(playOn, 5 * patience));
        QVERIFY(!pair.host->table().tree().termination() && !pair.host->courier().isConnected());
        QTRY_COMPARE_WITH_TIMEOUT(pair.host->courier().delivery(), Delivery::Received, patience);
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest->courier().delivery(), Delivery::Received, patience);
    }

    void theFriendsNeedNeverBeOnlineTogether() {
        const TestRelay relay;
        Friends pair({"morpion"}, {relay.url()});
        pair.host->network.suspend();
        pair.host.reset();
        const auto visit = [&](const QString& side, const std::string& move) {
            const HeadlessApp app(pair.home.filePath(side), pair.relays);
            return QTest::qWaitFor([&] { return app.session().awaitsPlayer(); }, patience) &&
                   app.table().play(move) && app.courier().delivery() == Delivery::Waiting &&
                   QTest::qWaitFor([&] { return app.courier().delivery() == Delivery::Sent; },
                                   patience);
        };
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest->courier().delivery(), Delivery::Sent, patience);
        pair.guest.reset();
        QVERIFY(visit("host", "B2") && visit("guest", "A1") && visit("host", "C3"));
        pair.guest.emplace(pair.home.filePath("guest"), pair.relays);
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest->moves(), "B2 A1 C3", patience);
    }

    void theGameGoesOnAfterTheRelayHasForgotten() {
        TestRelay relay;
        Friends pair({"morpion"}, {relay.url()});
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest->courier().delivery(), Delivery::Received, patience);
        pair.guest.reset();
        QVERIFY(pair.host->table().play("B2"));
        QTRY_COMPARE_WITH_TIMEOUT(pair.host->courier().delivery(), Delivery::Sent, patience);
        relay.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!pair.host->courier().hasCarrier(), patience);
        relay.start();
        pair.guest.emplace(pair.home.filePath("guest"), pair.relays);
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest->moves(), "B2", patience);
    }

    void aSideThatIsCutOffCannotClaim() {
        using namespace std::chrono_literals;
        TestRelay relay;
        Friends pair({"morpion", {}, {TimeControl()}}, {relay.url()});
        QVERIFY(pair.host->table().play("B2"));
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest->moves(), "B2", patience);
        pair.host.reset();
        relay.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!pair.guest->courier().hasCarrier(), patience);
        RemoteTable& table = pair.guest->table();
        table.clock().setGrace(-600s);
        QVERIFY(table.play("A1"));
        QTest::qWait(200);
        QVERIFY(!table.canClaim() && !table.controller().isClockRunning());
        relay.start();
        QTRY_VERIFY_WITH_TIMEOUT(table.canClaim(), patience);
    }

    void aLatecomerAndALeaverAreToldThroughTheRelay() {
        const TestRelay relay;
        Friends pair({"morpion"}, {relay.url()});
        QTRY_VERIFY_WITH_TIMEOUT(!pair.host->session().awaitsGuest(), patience);
        HeadlessApp late(pair.home.filePath("late"), pair.relays);
        QVERIFY(late.network.accept(pair.invitation, {}));
        QTRY_COMPARE_WITH_TIMEOUT(late.problem, "That table already has its guest.", patience);

        const std::weak_ptr<Relay> connection = pair.host->courier().transports().relays.front();
        pair.host->network.leave(pair.host->courier());
        QTRY_COMPARE_WITH_TIMEOUT(pair.guest->problem, "The other player has left the table.",
                                  patience);
        QTRY_VERIFY_WITH_TIMEOUT(connection.expired(), patience);
    }

    void onlyATrustedCertificateForTheRightAddressIsAccepted() {
        const QTemporaryDir home;
        const QStringList right = createCertificate(home.filePath("right"), "IP:" + ownAddress());
        const QStringList misnamed =
            createCertificate(home.filePath("misnamed"), "DNS:other.invalid");
        const QStringList unknown =
            createCertificate(home.filePath("unknown"), "IP:" + ownAddress());
        QSslConfiguration trust = QSslConfiguration::defaultConfiguration();
        QVERIFY(trust.addCaCertificates(right[0]) && trust.addCaCertificates(misnamed[0]));
        QSslConfiguration::setDefaultConfiguration(trust);
        for (const QStringList& certificate : {right, misnamed, unknown}) {
            const TestRelay relay(certificate);
            const Friends pair({"morpion"}, {relay.url()});
            const Courier& courier = pair.guest->courier();
            QTRY_VERIFY_WITH_TIMEOUT(
                courier.delivery() == Delivery::Received || !courier.hasCarrier(), patience);
            QCOMPARE(courier.delivery(),
                     certificate == right ? Delivery::Received : Delivery::Waiting);
        }
    }
};

QTEST_GUILESS_MAIN(RelaysTest)
#include "tst_relays.moc"
