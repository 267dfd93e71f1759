#include "core/net/sealing.h"
#include "core/net/session.h"

#include <QNetworkProxy>
#include <QTcpServer>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;

constexpr int mostConnections = 16;

} // namespace

Status Session::listen(const Endpoint& endpoint) {
    QHostAddress address(endpoint.host == "localhost" ? "127.0.0.1" : endpoint.host);
    if (endpoint.host.isEmpty())
        address = neighbourhood_.only.isNull() ? QHostAddress::Any : neighbourhood_.only;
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
            admit(socket);
    });
    return success;
}

void Session::listenAgain() {
    if (listen(endpoint_)) {
        enter(state_);
        return;
    }
    redial_.start(1s);
    enter(state_, phrase("Network", "Quadrille cannot listen on %1 yet, and keeps trying.")
                      .with(endpoint_.format().toStdString()));
}

Status Session::host(const Match& empty, const Endpoint& endpoint, const QString& name) {
    if (state_ != State::Closed)
        return phrase("Network", "Leave the network table first.");
    if (Status listening = listen(endpoint); !listening)
        return listening;
    if (auto record = savedRecord(); record && saved_["host"].toBool() &&
                                     (!record->match.isOver() || saved_["unsettled"].toBool()) &&
                                     &record->match.kind() == &empty.kind()) {
        restore(std::move(*record));
        enter(State::Interrupted);
        saveSoon();
        return success;
    }
    saved_ = {};
    name_ = name;
    openTable(*tables_.at(empty.kind().id), empty);
    return success;
}

void Session::openTable(GameTable& table, const Match& empty) {
    seating_ = {.table = randomKey()};
    duel_.reset();
    adopt(std::make_unique<Duel>(table, empty, true, name_, QString()));
    if (endpoint_.host.isEmpty())
        beacon_.emplace(neighbourhood_,
                        Offer{name_, QString::fromStdString(empty.kind().id),
                              QString::fromStdString(empty.options().at(rulesKey)), endpoint_});
    enter(State::Waiting);
    saveSoon();
}

void Session::sendAway() {
    if (channel_)
        std::exchange(channel_, nullptr)->hangUp(Farewell::SentAway);
    GameTable& table = duel_->table();
    openTable(table, *Match::start(table.kind(), table.match().options()));
}

// Until it has said a good hello, a connection can touch nothing.
void Session::admit(QTcpSocket* socket) {
    const QList<Channel*> earlier = findChildren<Channel*>();
    // The oldest stranger makes way, so that idle connections cannot keep the guest out.
    if (earlier.size() >= mostConnections)
        delete earlier.at(earlier.front() == channel_ ? 1 : 0);
    auto* channel = new Channel(socket, this);
    connect(channel, &Channel::received, this,
            [this, channel](const Message& hello) { takeHello(channel, hello); });
    QTimer::singleShot(7s, channel, [this, channel] {
        if (channel != channel_)
            channel->hangUp();
    });
}

void Session::takeHello(Channel* channel, const Message& hello) {
    if (hello["type"] == "hello" && hello["version"] != protocolVersion) {
        channel->hangUp(Farewell::Version);
        if (state_ != State::Connected)
            enter(state_,
                  phrase("Network",
                         "A Quadrille that speaks another version of the protocol tried to join."));
        return;
    }
    const QString key = hello["key"].toString();
    const bool isReturning = hello["table"] == seating_.table;
    const int received = isReturning ? hello["received"].toInt(-1) : 0;
    if (hello["type"] != "hello" || !isKey(key)) {
        channel->hangUp(Farewell::Fault, malformed());
        return;
    }
    if (!isReturning && !hello["any table"].toBool()) {
        channel->hangUp(Farewell::Gone);
        return;
    }
    if (!seating_.key.isEmpty() && key != seating_.key) {
        channel->hangUp(Farewell::Taken);
        return;
    }
    if (!canResumeFrom(received)) {
        channel->hangUp(Farewell::Gone);
        return;
    }

    if (std::exchange(seating_.key, key).isEmpty())
        duel_->namePeer(plainText(hello["name"], longestName));
    beacon_.reset();
    const Match& match = duel_->table().match();
    QJsonObject options;
    for (const auto& [option, value] : match.options())
        options[QString::fromStdString(option)] = QString::fromStdString(value);
    firstMessage_ = greeting("welcome");
    firstMessage_->insert("game", QString::fromStdString(match.kind().id));
    firstMessage_->insert("options", options);
    attach(channel, received);
}

} // namespace quadrille::net
