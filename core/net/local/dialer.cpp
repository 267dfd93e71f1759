#include "core/net/local/dialer.h"

#include <QNetworkProxy>

namespace quadrille::net {
namespace {

constexpr std::chrono::milliseconds callTimeout = std::chrono::seconds(3);
constexpr std::chrono::milliseconds shortestCallGap{500};
constexpr std::chrono::milliseconds longestCallGap = std::chrono::seconds(20);

} // namespace

Dialer::Dialer() {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] { socket_ ? callNext() : call(); });
}

void Dialer::dial(const QList<Endpoint>& addresses) {
    hangUp();
    addresses_ = addresses;
    index_ = 0;
    silence_.start();
    if (!addresses.isEmpty())
        timer_.start(0);
}

void Dialer::hurry() {
    silence_.start();
    if (socket_.isNull() && timer_.remainingTimeAsDuration() > shortestCallGap)
        timer_.start(shortestCallGap);
}

void Dialer::hangUp() {
    timer_.stop();
    if (QTcpSocket* socket = std::exchange(socket_, nullptr)) {
        socket->disconnect(this);
        socket->deleteLater();
    }
    if (Connection* connection = std::exchange(connection_, nullptr))
        connection->close();
}

void Dialer::call() {
    socket_ = new QTcpSocket(this);
    socket_->setProxy(QNetworkProxy::NoProxy);
    connect(socket_, &QTcpSocket::errorOccurred, this, [this] { timer_.start(0); });
    connect(socket_, &QTcpSocket::connected, this, [this] {
        timer_.stop();
        socket_->disconnect(this);
        connection_ =
            new Connection(std::exchange(socket_, nullptr), Connection::Role::Caller, this);
        connect(connection_, &Connection::ended, this, &Dialer::callNext);
        emit connected(connection_);
    });
    timer_.start(callTimeout);
    socket_->connectToHost(address().host, address().port);
}

void Dialer::callNext() {
    const bool wasUnanswered = !socket_.isNull();
    hangUp();
    if (addresses_.isEmpty())
        return;
    index_ = (index_ + 1) % addresses_.size();
    const std::chrono::milliseconds gap(silence_.elapsed() / 4);
    timer_.start(index_ > 0 ? std::chrono::milliseconds()
                            : std::clamp(gap, shortestCallGap, longestCallGap));
    if (index_ == 0 && wasUnanswered)
        emit failed();
}

} // namespace quadrille::net
