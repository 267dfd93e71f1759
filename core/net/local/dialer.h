#pragma once

#include "core/net/local/connection.h"
#include "core/net/local/endpoint.h"

#include <QElapsedTimer>
#include <QPointer>

namespace quadrille::net {

/// Calls a host at each of its addresses in turn, and again whenever the connection ends. The
/// longer the host has been silent, the more seldom it calls.
class Dialer : public QObject {
    Q_OBJECT

public:
    Dialer();

    /// It starts again with the first address. With none, it stops.
    void dial(const QList<Endpoint>& addresses);
    /// The host is likely to be there, or is wanted: the calls come quickly again.
    void hurry();
    /// The last one that was called.
    Endpoint address() const { return addresses_.value(index_); }

signals:
    /// The dialer keeps the connection.
    void connected(quadrille::net::Connection* connection);
    /// Nobody answered at any of the addresses.
    void failed();

private:
    void hangUp();
    void call();
    void callNext();

    QList<Endpoint> addresses_;
    qsizetype index_ = 0;
    QPointer<QTcpSocket> socket_;
    QPointer<Connection> connection_;
    /// It ends a call that gets no answer, and the pause between two rounds.
    QTimer timer_;
    QElapsedTimer silence_;
};

} // namespace quadrille::net
