#pragma once

#include "core/base/random.h"
#include "core/net/discovery.h"

#include <QPointer>
#include <QTcpServer>

#include <functional>

namespace quadrille::test {

/// Keeps hosts and guests on this machine, and apart from those of other tests.
net::DiscoveryScope loopback();
quint16 freePort();

/// Stands between a guest and its host on this machine. It splits and joins their bytes at random,
/// and can alter them, hold them back, or cut the connection.
class TcpProxy : public QObject {
public:
    explicit TcpProxy(quint16 hostPort);

    net::Endpoint endpoint() const { return {"127.0.0.1", server_.serverPort()}; }
    /// Whatever is on its way is lost.
    void cut();

    /// Nothing passes while this is set.
    bool isBlocked = false;
    /// Gets each line, from either side.
    std::function<void(QByteArray& line, bool isFromHost)> alter;
    /// All that has passed.
    QByteArray transcript;

private:
    struct Way {
        QPointer<QTcpSocket> from;
        QPointer<QTcpSocket> to;
        QByteArray held;
    };

    void carry(Way& way, bool isFromHost);

    QTcpServer server_;
    QTimer pump_;
    Random random_{1};
    std::array<Way, 2> ways_;
};

} // namespace quadrille::test
