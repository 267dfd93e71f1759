#pragma once

#include "core/base/random.h"
#include "tests/support/loopback.h"

#include <QPointer>
#include <QTcpServer>

#include <functional>

namespace quadrille::test {

/// Stands between a guest and its host on this machine. It splits and joins their bytes at random,
/// and can alter them or cut the connection.
class TcpProxy : public QObject {
public:
    explicit TcpProxy(const net::Endpoint& target);

    net::Endpoint endpoint() const { return {ownAddress(), server_.serverPort()}; }
    /// Whatever is on its way is lost.
    void cut();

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
    /// Two for each call, the guest's first.
    std::vector<Way> ways_;
};

} // namespace quadrille::test
