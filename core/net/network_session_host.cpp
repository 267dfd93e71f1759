#include "core/net/network_session.h"
#include "core/net/sealing.h"

#include <QNetworkProxy>
#include <QTcpServer>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;

constexpr int maxConnections = 16;

} // namespace

Status NetworkSession::listen(const Endpoint& endpoint) {
    QHostAddress address(endpoint.host == "localhost" ? "127.0.0.1" : endpoint.host);
    if (endpoint.host.isEmpty())
        address = discoveryScope_.only.isNull() ? QHostAddress::Any : discoveryScope_.only;
    auto server = std::make_unique<QTcpServer>();
    server->setProxy(QNetworkProxy::NoProxy);
    if (address.isNull() || !server->listen(address, endpoint.port)) {
        if (server->serverError() == QAbstractSocket::AddressInUseError)
            return phrase("Network", "The port %1 is already in use. Choose another.")
                .with(endpoint.port);
        return phrase("Network", "Quadrille cannot listen on %1. Check the address and the port.")
            .with(endpoint.format().toStdString());
    }
    server->setParent(this);
    server_ = server.release();
    isHost_ = true;
    endpoint_ = {endpoint.host, server_->serverPort()};
    connect(server_, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = server_->nextPendingConnection())
            acceptConnection(socket);
    });
    return success;
}

void NetworkSession::listenAgain() {
    if (listen(endpoint_)) {
        enter(state_);
        return;
    }
    retryTimer_.start(1s);
    enter(state_, phrase("Network", "Quadrille cannot listen on %1 yet, and keeps trying.")
                      .with(endpoint_.format().toStdString()));
}

Status NetworkSession::host(const GameTree& empty, const Endpoint& endpoint,
                            const PlayerInfo& person, const MatchTerms& terms) {
    if (state_ != State::Closed)
        return phrase("Network", "Leave the network table first.");
    if (Status listening = listen(endpoint); !listening)
        return listening;
    if (auto game = savedGame(); game && saved_["host"].toBool() &&
                                 (!game->record.tree.isOver() || saved_["unsettled"].toBool()) &&
                                 &game->record.tree.kind() == &empty.kind()) {
        restore(std::move(*game));
        enter(State::Interrupted);
        saveSoon();
        return success;
    }
    saved_ = {};
    person_ = person;
    openTable(empty, terms);
    return success;
}

void NetworkSession::openTable(const GameTree& empty, const MatchTerms& terms) {
    resume_ = {.table = randomKey()};
    startGame({networkRecord(empty, Seat::First, person_, {}, terms)});
    if (endpoint_.host.isEmpty())
        beacon_.emplace(discoveryScope_,
                        Offer{QString::fromStdString(person_.name),
                              QString::fromStdString(empty.kind().id),
                              QString::fromStdString(empty.options().at(rulesKey)), endpoint_});
    enter(State::Waiting);
    saveSoon();
}

void NetworkSession::sendAway() {
    if (connection_)
        std::exchange(connection_, nullptr)->close(DisconnectReason::SentAway);
    openTable(*GameTree::start(table_->tree().kind(), table_->tree().options()),
              termsOf(table_->record()));
}

// Until it has said a good hello, a connection can touch nothing.
void NetworkSession::acceptConnection(QTcpSocket* socket) {
    const QList<Connection*> earlier = findChildren<Connection*>();
    // The oldest stranger makes way, so that idle connections cannot keep the guest out.
    if (earlier.size() >= maxConnections)
        delete earlier.at(earlier.front() == connection_ ? 1 : 0);
    auto* connection = new Connection(socket, this);
    connect(connection, &Connection::received, this,
            [this, connection](const Message& hello) { onHello(connection, hello); });
    QTimer::singleShot(7s, connection, [this, connection] {
        if (connection != connection_)
            connection->close();
    });
}

void NetworkSession::onHello(Connection* connection, const Message& hello) {
    if (hello["type"] == "hello" &&
        (hello["version"] != protocolVersion ||
         (needsColumnI(table_->tree()) && !hello["column I"].toBool()))) {
        connection->close(DisconnectReason::Version);
        if (state_ != State::Connected)
            enter(state_,
                  phrase("Network",
                         "A Quadrille that speaks another version of the protocol tried to join."));
        return;
    }
    const QString key = hello["key"].toString();
    const bool isReturning = hello["table"] == resume_.table;
    const int received = isReturning ? hello["received"].toInt(-1) : 0;
    if (hello["type"] != "hello" || !isKey(key)) {
        connection->close(DisconnectReason::Fault, malformed());
        return;
    }
    if (!isReturning && !hello["any table"].toBool()) {
        connection->close(DisconnectReason::Gone);
        return;
    }
    if (!resume_.key.isEmpty() && key != resume_.key) {
        connection->close(DisconnectReason::Taken);
        return;
    }
    if (!canResumeFrom(received)) {
        connection->close(DisconnectReason::Gone);
        return;
    }

    if (std::exchange(resume_.key, key).isEmpty())
        table_->setPeerName(plainText(hello["name"], maxNameLength));
    beacon_.reset();
    const Record& record = table_->record();
    if (record.clock && !hello["clocks"].toBool()) {
        table_->controller().restartMatch({.playsSets = termsOf(record).playsSets});
        emit clocksDropped();
    }
    const GameTree& tree = record.tree;
    QJsonObject options;
    for (const Option& option : tree.kind().options)
        if (const std::string& value = tree.options().at(option.key);
            !option.isSentOnlyIfSet || value != option.defaultValue)
            options[QString::fromStdString(option.key)] = QString::fromStdString(value);
    firstMessage_ = greeting("welcome");
    firstMessage_->insert("game", QString::fromStdString(tree.kind().id));
    firstMessage_->insert("options", options);
    if (record.clock)
        firstMessage_->insert("clock", QString::fromStdString(record.clock->format()));
    if (termsOf(record).playsSets)
        firstMessage_->insert("sets", true);
    attach(connection, received);
}

} // namespace quadrille::net
