#include "core/migrations/old_lettering.h"
#include "core/net/network_session.h"
#include "core/net/sealing.h"

#include <QNetworkProxy>

namespace quadrille::net {

void NetworkSession::join(const Endpoint& endpoint, const PlayerInfo& person) {
    if (hasLostItsHost()) {
        retryTimer_.stop();
        if (connection_)
            connection_->close();
        firstMessage_.reset();
    } else {
        leave();
        prepareSeat(person);
    }
    endpoint_ = endpoint;
    joinsAnyTable_ = true;
    enter(State::Connecting);
    connectToHost();
}

void NetworkSession::prepareSeat(const PlayerInfo& person) {
    // The host may be the one that the last run was playing, or had only just greeted.
    const bool wasGuest = !saved_["host"].toBool() && isKey(saved_["key"].toString());
    resume_ = {.key = wasGuest ? saved_["key"].toString() : randomKey()};
    person_ = person;
    if (auto game = savedGame(); game && wasGuest)
        restore(std::move(*game));
    saved_ = {};
}

void NetworkSession::connectToHost() {
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    auto* connection = new Connection(socket, this);
    connection_ = connection;
    const auto hasAnswered = std::make_shared<bool>(false);
    connect(socket, &QTcpSocket::connected, connection, [this, hasAnswered] {
        *hasAnswered = true;
        firstMessage_ = greeting("hello");
        firstMessage_->insert("key", resume_.key);
        firstMessage_->insert("any table", joinsAnyTable_);
        firstMessage_->insert("clocks", true);
        save();
    });
    connect(connection, &Connection::received, this,
            [this, connection](const Message& welcome) { onWelcome(connection, welcome); });
    connect(connection, &Connection::ended, this,
            [this, hasAnswered](const Text& reason, std::optional<DisconnectReason> code) {
                onConnectionEnded(*hasAnswered || !joinsAnyTable_
                                      ? reason
                                      : phrase("Network",
                                               "Nobody answers at %1. Is the game offered there, "
                                               "and does the firewall let it through?")
                                            .with(endpoint_.format().toStdString()),
                                  code);
            });
    socket->connectToHost(endpoint_.host, endpoint_.port);
}

Status NetworkSession::acceptWelcome(const Message& welcome) {
    if (welcome["type"] != "welcome" || !isKey(welcome["table"].toString()))
        return malformed();
    if (welcome["table"] == resume_.table)
        return canResumeFrom(welcome["received"].toInt(-1)) ? Status(success) : malformed();
    if (!joinsAnyTable_)
        return phrase("Network", "The host has closed that table.");

    OptionValues options;
    const QJsonObject offered = welcome["options"].toObject();
    for (const QString& key : offered.keys())
        options[key.toStdString()] = offered[key].toString().toStdString();
    const auto kind = findGame(games_, welcome["game"].toString().toStdString());
    const auto empty = kind ? GameTree::start(**kind, options) : kind.error();
    if (!empty)
        return empty.error();
    MatchTerms terms{.playsSets = welcome["sets"].toBool()};
    if (welcome.contains("clock")) {
        const auto clock = TimeControl::parse(welcome["clock"].toString().toStdString());
        if (!clock)
            return clock.error();
        terms.clock = *clock;
    }
    resume_ = {welcome["table"].toString(), resume_.key};
    startGame({networkRecord(*empty, Seat::Second, person_,
                             plainText(welcome["name"], maxNameLength).toStdString(), terms)});
    return success;
}

void NetworkSession::onWelcome(Connection* connection, const Message& welcome) {
    const bool lettersDifferently =
        !welcome["column I"].toBool() &&
        hadOldLettering(welcome["game"].toString().toStdString(),
                        welcome["options"]["rules"].toString().toStdString());
    if (welcome["type"] == "welcome" &&
        (welcome["version"] != protocolVersion || lettersDifferently)) {
        connection->close(DisconnectReason::Version);
        onConnectionEnded(describe(DisconnectReason::Version), DisconnectReason::Version);
        return;
    }
    const bool isReturning = welcome["table"] == resume_.table;
    if (const Status seated = acceptWelcome(welcome); !seated) {
        refuse(*connection, seated.error());
        return;
    }
    joinsAnyTable_ = false;
    attach(connection, isReturning ? welcome["received"].toInt() : 0);
}

} // namespace quadrille::net
