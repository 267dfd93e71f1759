#pragma once

#include "core/net/local/endpoint.h"
#include "core/net/protocol/game_setup.h"

#include <QUrl>

namespace quadrille::net {

/// All that a guest needs in order to take a seat. Only the first guest to use it gets one.
struct Invitation {
    static constexpr qsizetype maxAddresses = 4;

    QByteArray secret;
    QByteArray hostKey;
    QString hostName;
    GameSetup setup;
    QList<QUrl> relays = {};
    /// Where the host listens on its own network.
    QList<Endpoint> addresses = {};

    QByteArray encode() const;
    /// It refuses a relay that is not safe to call, and an address outside the local networks.
    static Result<Invitation> decode(const QByteArray& bytes);
    /// The same from the last such link in a text.
    static Result<Invitation> find(const QString& text);
};

} // namespace quadrille::net
