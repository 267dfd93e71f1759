#include "tests/support/tcp_proxy.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace quadrille::test {

quint16 freePort() {
    QTcpServer server;
    server.setProxy(QNetworkProxy::NoProxy);
    if (!server.listen(QHostAddress::LocalHost))
        qFatal("No port is free.");
    return server.serverPort();
}

net::DiscoveryScope loopback() {
    static const quint16 port = freePort();
    return {QHostAddress::LocalHost, port};
}

TcpProxy::TcpProxy(quint16 hostPort) {
    server_.setProxy(QNetworkProxy::NoProxy);
    if (!server_.listen(QHostAddress::LocalHost))
        qFatal("No port is free.");
    connect(&server_, &QTcpServer::newConnection, this, [this, hostPort] {
        cut();
        QTcpSocket* guest = server_.nextPendingConnection();
        auto* host = new QTcpSocket(&server_);
        host->setProxy(QNetworkProxy::NoProxy);
        host->connectToHost(QHostAddress::LocalHost, hostPort);
        ways_ = {Way{guest, host, {}}, Way{host, guest, {}}};
    });
    connect(&pump_, &QTimer::timeout, this, [this] {
        carry(ways_[0], false);
        carry(ways_[1], true);
    });
    pump_.start(1);
}

void TcpProxy::cut() {
    for (const Way& way : std::exchange(ways_, {}))
        delete way.from;
}

void TcpProxy::carry(Way& way, bool isFromHost) {
    if (!way.from || isBlocked)
        return;
    while (way.from->canReadLine()) {
        QByteArray line = way.from->readLine();
        if (alter)
            alter(line, isFromHost);
        way.held += line;
        transcript += line;
    }
    if (way.held.isEmpty() && way.from->state() == QTcpSocket::UnconnectedState) {
        cut();
        return;
    }
    const qsizetype length = std::min<qsizetype>(way.held.size(), 1 + random_.below(120));
    if (length > 0 && way.to->state() == QTcpSocket::ConnectedState) {
        way.to->setSocketOption(QTcpSocket::LowDelayOption, 1);
        way.to->write(way.held.first(length));
        way.to->flush();
        way.held.remove(0, length);
    }
}

} // namespace quadrille::test
