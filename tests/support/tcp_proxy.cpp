#include "tests/support/tcp_proxy.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace quadrille::test {

TcpProxy::TcpProxy(const net::Endpoint& target) {
    server_.setProxy(QNetworkProxy::NoProxy);
    if (!server_.listen(QHostAddress(ownAddress())))
        qFatal("No port is free.");
    connect(&server_, &QTcpServer::newConnection, this, [this, target] {
        QTcpSocket* guest = server_.nextPendingConnection();
        auto* host = new QTcpSocket(&server_);
        host->setProxy(QNetworkProxy::NoProxy);
        host->connectToHost(target.host, target.port);
        ways_.insert(ways_.end(), {Way{guest, host, {}}, Way{host, guest, {}}});
    });
    connect(&pump_, &QTimer::timeout, this, [this] {
        for (std::size_t index = 0; index < ways_.size(); ++index)
            carry(ways_[index], index % 2 == 1);
    });
    pump_.start(1);
}

void TcpProxy::cut() {
    for (const Way& way : std::exchange(ways_, {}))
        delete way.from;
}

void TcpProxy::carry(Way& way, bool isFromHost) {
    if (!way.from)
        return;
    while (way.from->canReadLine()) {
        QByteArray line = way.from->readLine();
        if (alter)
            alter(line, isFromHost);
        way.held += line;
        transcript += line;
    }
    if (way.held.isEmpty() && way.from->state() == QTcpSocket::UnconnectedState) {
        delete way.from;
        delete way.to;
        return;
    }
    const qsizetype length = std::min<qsizetype>(way.held.size(), 1 + random_.below(600));
    if (length > 0 && way.to->state() == QTcpSocket::ConnectedState) {
        way.to->setSocketOption(QTcpSocket::LowDelayOption, 1);
        way.to->write(way.held.first(length));
        way.to->flush();
        way.held.remove(0, length);
    }
}

} // namespace quadrille::test
