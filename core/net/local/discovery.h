#pragma once

#include "core/net/local/endpoint.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QUdpSocket>

namespace quadrille::net {

/// How far hosts and guests look for each other.
struct DiscoveryScope {
    /// The only address to use. If it is null: every network that this machine is on.
    QHostAddress only = {};
    quint16 port = defaultPort + 1;
    /// Where a table that was opened by invitation listens, if it is free.
    quint16 tablePort = defaultPort;

    QHostAddress everywhere() const { return only.isNull() ? QHostAddress::Any : only; }
};

struct Offer {
    QString name;
    QString game;
    QString rules;
    Endpoint endpoint;
};

/// Announces an open table every second, for as long as it lives.
class DiscoveryBeacon {
public:
    DiscoveryBeacon(const DiscoveryScope& discoveryScope, const Offer& offer);

private:
    QUdpSocket socket_;
    QTimer announceTimer_;
};

/// Hears the beacons, for as long as it lives.
class DiscoveryListener : public QObject {
    Q_OBJECT

public:
    DiscoveryListener(const DiscoveryScope& discoveryScope, QObject* parent);

    bool isListening() const { return socket_.state() == QUdpSocket::BoundState; }
    std::vector<Offer> offers() const;

signals:
    void changed();

private:
    struct Entry {
        Offer offer;
        /// A host on several networks is heard from each of them.
        QString beacon;
        QDeadlineTimer expiry;
    };

    void read();

    QUdpSocket socket_;
    QTimer expiryTimer_;
    std::vector<Entry> entries_;
};

} // namespace quadrille::net
