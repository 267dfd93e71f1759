#pragma once

#include "core/base/result.h"
#include "core/net/local/connection.h"
#include "core/net/local/endpoint.h"

#include <QPointer>
#include <QTcpServer>

namespace quadrille::net {

/// Takes the calls at one address, for all the tables that are hosted there.
class Listener : public QObject {
    Q_OBJECT

public:
    /// The port 0 stands for any that is free.
    explicit Listener(Endpoint endpoint);

    const Endpoint& endpoint() const { return endpoint_; }
    /// `everywhere` is the address that an empty host stands for. After a failure it keeps trying.
    Status listen(const QHostAddress& everywhere);
    bool isListening() const { return server_.isListening(); }
    /// Where others can reach it. With no network, that is the loopback address.
    QList<Endpoint> addresses() const;

signals:
    /// The first message of a call. Whoever is meant takes the connection over as its parent.
    void called(quadrille::net::Connection* connection, quadrille::net::Connection::Kind kind,
                const QByteArray& data);
    void calledByOtherVersion();
    /// It listens at last.
    void recovered();

private:
    void answer(QTcpSocket* socket);

    Endpoint endpoint_;
    QHostAddress address_;
    QTcpServer server_;
    QTimer retry_;
};

} // namespace quadrille::net
