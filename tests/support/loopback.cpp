#include "tests/support/loopback.h"

#include <QCoreApplication>
#include <QNetworkProxy>

namespace quadrille::test {

QString ownAddress() {
#ifndef Q_OS_LINUX
    return "127.0.0.1"; // macOS has no other, and Wine sends datagrams from no other
#else
    const auto process = static_cast<quint32>(QCoreApplication::applicationPid());
    return QHostAddress(0x7f80'0001U + 2 * (process % 0x3f'ffffU)).toString();
#endif
}

// The system hands out higher ports, so none of these is taken before its test uses it.
net::Endpoint freeEndpoint() {
    static auto port = static_cast<quint16>(20'000 + QCoreApplication::applicationPid() % 89 * 100);
    QTcpServer server;
    server.setProxy(QNetworkProxy::NoProxy);
    while (!server.listen(QHostAddress(ownAddress()), ++port))
        if (port == 30'000)
            qFatal("No port is free.");
    return {ownAddress(), port};
}

net::NetworkScope loopback() {
    static const quint16 beaconPort = freeEndpoint().port;
    return {.discovery = {QHostAddress(ownAddress()), beaconPort, 0}};
}

} // namespace quadrille::test
