#include "core/net/local/listener.h"

#include <QNetworkInterface>
#include <QNetworkProxy>

namespace quadrille::net {
namespace {

constexpr qsizetype maxStrangers = 128;

} // namespace

Listener::Listener(Endpoint endpoint) : endpoint_(std::move(endpoint)) {
    server_.setProxy(QNetworkProxy::NoProxy);
    connect(&server_, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = server_.nextPendingConnection())
            answer(socket);
    });
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::seconds(2));
    connect(&retry_, &QTimer::timeout, this, [this] {
        if (listen(address_))
            emit recovered();
    });
}

Status Listener::listen(const QHostAddress& everywhere) {
    address_ = endpoint_.host.isEmpty()
                   ? everywhere
                   : QHostAddress(endpoint_.host == "localhost" ? "127.0.0.1" : endpoint_.host);
    if (isListening() || (!address_.isNull() && server_.listen(address_, endpoint_.port))) {
        endpoint_.port = server_.serverPort();
        return success;
    }
    retry_.start();
    if (server_.serverError() == QAbstractSocket::AddressInUseError)
        return phrase("Network", "The port %1 is already in use. Choose another.")
            .with(endpoint_.port);
    return phrase("Network", "Quadrille cannot listen on %1. Check the address and the port.")
        .with(endpoint_.format().toStdString());
}

QList<Endpoint> Listener::addresses() const {
    if (address_ != QHostAddress::Any)
        return {{address_.toString(), endpoint_.port}};
    QList<Endpoint> all;
    for (const QHostAddress& address : QNetworkInterface::allAddresses())
        if (address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback())
            all << Endpoint{address.toString(), endpoint_.port};
    return all.isEmpty() ? QList<Endpoint>{{"127.0.0.1", endpoint_.port}} : all;
}

void Listener::answer(QTcpSocket* socket) {
    // The oldest stranger makes way, so that idle connections cannot keep a guest out.
    if (const auto strangers = findChildren<Connection*>(); strangers.size() >= maxStrangers)
        delete strangers.front();
    auto* connection = new Connection(socket, Connection::Role::Listener, this);
    connect(connection, &Connection::ended, this, [this](bool isOtherVersion) {
        if (isOtherVersion)
            emit calledByOtherVersion();
    });
    connect(connection, &Connection::received, this,
            [this, connection](Connection::Kind kind, const QByteArray& data) {
                connection->disconnect(this);
                emit called(connection, kind, data);
                if (connection->parent() == this)
                    connection->close();
            });
}

} // namespace quadrille::net
