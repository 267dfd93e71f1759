#pragma once

#include "core/net/local/connection.h"
#include "core/net/local/discovery.h"
#include "core/net/local/introduction.h"

#include <QPointer>

#include <list>

namespace quadrille::net {

/// What a host answers once the keys are exchanged, other than an invitation.
inline constexpr QLatin1StringView askingTheHost("wait");
inline constexpr QLatin1StringView hostSaidNo("no");

/// The host's side of introductions, for a table that awaits its guest. At an address of its own it
/// lets anyone in. Otherwise it announces the table, and each guest waits for the host's yes.
class Door : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString name;
        QString address;
        QString checkWord;
    };

    Door(const DiscoveryScope& scope, const Offer& offer, QByteArray invitation);

    /// Takes over a call that began with a commitment.
    void admit(Connection* connection, const QByteArray& commitment);
    /// The oldest that awaits an answer.
    std::optional<Request> request() const;
    /// For the request with that word, if it still stands.
    void answer(const QString& checkWord, bool letsIn);

signals:
    void requestChanged();

private:
    struct Visitor {
        Connection* connection;
        QByteArray commitment;
        Introduction introduction{true};
        bool hasHostKey = false;
        std::optional<Request> request = {};
    };

    void sendNextKey();
    void take(Visitor& visitor, Connection::Kind kind, const QByteArray& data);
    void answer(Visitor& visitor, bool letsIn);

    QByteArray invitation_;
    std::optional<DiscoveryBeacon> beacon_;
    std::list<Visitor> visitors_;
    /// Keys are given out slowly, so that nobody can try many for a check word.
    QTimer pace_;
};

} // namespace quadrille::net
