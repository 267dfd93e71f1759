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

// The system hands out higher ports, so none of these is taken before its test uses it.
net::Endpoint freeEndpoint() {
    static quint16 port = 20'000;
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
