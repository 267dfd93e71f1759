#include "core/net/protocol/crypto.h"
#include "core/net/relay/relay_client.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace quadrille::net;
using namespace std::chrono_literals;

class RelayClientTest : public QObject {
    Q_OBJECT

    static QByteArray message(const QJsonArray& words) { return QJsonDocument(words).toJson(); }
    static NostrEvent eventOf(const QByteArray& content) {
        return NostrEvent::sign(randomKey(), "label", content, 1);
    }
    static QByteArray contentSent(RelayClient& client, RelayClient::Time now) {
        const QJsonArray words =
            QJsonDocument::fromJson(client.takeOutput(now).value_or("")).array();
        return words.isEmpty() ? "nothing" : NostrEvent::verify(words.at(1).toObject())->content();
    }

private slots:
    void itBacksOffWhenToldAndThenSendsOnlyTheNewest() {
        RelayClient client;
        const NostrEvent first = eventOf("first");
        client.post("table", first, 0s);
        RelayClient::Time now = 0s;
        for (const auto pause : {2s, 4s, 8s}) {
            QCOMPARE(contentSent(client, now), "first");
            client.receive(message({"OK", first.id(), false, "rate-limited: slow down"}), now);
            QVERIFY(client.isRefusing() && client.nextOutputTime() == now + pause);
            QCOMPARE(contentSent(client, now + pause - 1ms), "nothing");
            now += pause;
        }
        client.post("table", eventOf("second"), now);
        client.post("table", eventOf("third"), now);
        QCOMPARE(contentSent(client, now), "third");
        QCOMPARE(contentSent(client, now), "nothing");
    }

    void aPostIsRepeatedUntilItIsSettled() {
        RelayClient client;
        const NostrEvent move = eventOf("move");
        client.post("table", move, 0s);
        for (const auto now : {0min, 1min, 3min, 7min}) {
            QVERIFY(client.nextOutputTime() == now);
            QCOMPARE(contentSent(client, now), "move");
            QCOMPARE(client.receive(message({"OK", move.id(), true, ""}), now).acceptedId,
                     move.id());
        }
        client.settle("table");
        QVERIFY(!client.nextOutputTime());
        client.restart();
        QCOMPARE(contentSent(client, 8min), "move");
    }

    void onlyTheSignedEventsOfItsAuthorsAreTaken() {
        RelayClient client;
        const NostrEvent wanted = eventOf("wanted");
        client.subscribe("table", {wanted.author()});
        const auto isTaken = [&](const QJsonObject& json) {
            return client.receive(message({"EVENT", "q", json}), 0s).event.has_value();
        };
        const NostrEvent other = eventOf("other");
        QVERIFY(isTaken(wanted.json()) && !isTaken(other.json()));
        for (const char* field : {"content", "sig", "id"}) {
            QJsonObject forged = wanted.json();
            forged[field] = other.json()[field];
            QVERIFY2(!isTaken(forged), field);
        }
        client.withdraw("table");
        QVERIFY(client.takeOutput(0s)->startsWith("[\"CLOSE\""));
    }

    void eachPostIsDatedAfterTheLastUnlessTheClockWasWrong() {
        QCOMPARE(NostrEvent::timeAfter(1000, 2000), 2000);
        QCOMPARE(NostrEvent::timeAfter(2005, 2000), 2006);
        QCOMPARE(NostrEvent::timeAfter(90'000, 2000), 2000);
    }
};

QTEST_GUILESS_MAIN(RelayClientTest)
#include "tst_relay_client.moc"
