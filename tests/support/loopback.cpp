#include "tests/support/loopback.h"

#include <QCoreApplication>
#include <QNetworkProxy>

namespace quadrille::test {

QString ownAddress() {
#ifdef Q_OS_MACOS
    return "127.0.0.1"; // it has no other
#else
    const auto process = static_cast<quint32>(QCoreApplication::applicationPid());
    return QHostAddress(0x7f80'0001U + 2 * (process % 0x3f'ffffU)).toString();
#endif
}

net::Endpoint freeEndpoint() {
    QTcpServer server;
    server.setProxy(QNetworkProxy::NoProxy);
    if (!server.listen(QHostAddress(ownAddress())))
        qFatal("No port is free.");
    return {ownAddress(), server.serverPort()};
}

net::NetworkScope loopback() {
    static const quint16 beaconPort = freeEndpoint().port;
    return {.discovery = {QHostAddress(ownAddress()), beaconPort, 0}};
}

} // namespace quadrille::test
