#include "core/net/sealing.h"
#include "core/net/session.h"

#include <QNetworkProxy>

namespace quadrille::net {

void Session::join(const Endpoint& endpoint, const QString& name) {
    if (hasLostItsHost()) {
        redial_.stop();
        if (channel_)
            channel_->hangUp();
        firstMessage_.reset();
    } else {
        leave();
        prepareSeat(name);
    }
    endpoint_ = endpoint;
    joinsAnyTable_ = true;
    enter(State::Connecting);
    dial();
}

void Session::prepareSeat(const QString& name) {
    // The host may be the one that the last run was playing, or had only just greeted.
    const bool wasGuest = !saved_["host"].toBool() && isKey(saved_["key"].toString());
    seating_ = {.key = wasGuest ? saved_["key"].toString() : randomKey()};
    name_ = name;
    if (auto record = savedRecord(); record && wasGuest)
        restore(std::move(*record));
    saved_ = {};
}

void Session::dial() {
    auto* socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    auto* channel = new Channel(socket, this);
    channel_ = channel;
    const auto hasAnswered = std::make_shared<bool>(false);
    connect(socket, &QTcpSocket::connected, channel, [this, hasAnswered] {
        *hasAnswered = true;
        firstMessage_ = greeting("hello");
        firstMessage_->insert("key", seating_.key);
        firstMessage_->insert("any table", joinsAnyTable_);
        save();
    });
    connect(channel, &Channel::received, this,
            [this, channel](const Message& welcome) { takeWelcome(channel, welcome); });
    connect(channel, &Channel::ended, this,
            [this, hasAnswered](const Text& reason, std::optional<Farewell> farewell) {
                takeEnd(*hasAnswered || !joinsAnyTable_
                            ? reason
                            : phrase("Network", "Nobody answers at %1. Is the game offered there, "
                                                "and does the firewall let it through?")
                                  .with(endpoint_.format().toStdString()),
                        farewell);
            });
    socket->connectToHost(endpoint_.host, endpoint_.port);
}

Status Session::sitDown(const Message& welcome) {
    if (welcome["type"] != "welcome" || !isKey(welcome["table"].toString()))
        return malformed();
    if (welcome["table"] == seating_.table)
        return canResumeFrom(welcome["received"].toInt(-1)) ? Status(success) : malformed();
    if (!joinsAnyTable_)
        return phrase("Network", "The host has closed that table.");

    OptionValues options;
    const QJsonObject offered = welcome["options"].toObject();
    for (const QString& key : offered.keys())
        options[key.toStdString()] = offered[key].toString().toStdString();
    const auto kind = findGame(games(), welcome["game"].toString().toStdString());
    const auto empty = kind ? Match::start(**kind, options) : kind.error();
    if (!empty)
        return empty.error();
    seating_ = {welcome["table"].toString(), seating_.key};
    duel_.reset();
    adopt(std::make_unique<Duel>(*tables_.at((*kind)->id), *empty, false, name_,
                                 plainText(welcome["name"], longestName)));
    return success;
}

void Session::takeWelcome(Channel* channel, const Message& welcome) {
    if (welcome["type"] == "welcome" && welcome["version"] != protocolVersion) {
        channel->hangUp(Farewell::Version);
        takeEnd(wordsOf(Farewell::Version), Farewell::Version);
        return;
    }
    const bool isReturning = welcome["table"] == seating_.table;
    if (const Status seated = sitDown(welcome); !seated) {
        refuse(*channel, seated.error());
        return;
    }
    joinsAnyTable_ = false;
    attach(channel, isReturning ? welcome["received"].toInt() : 0);
}

} // namespace quadrille::net
