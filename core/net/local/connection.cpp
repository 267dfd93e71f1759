#include "core/net/local/connection.h"

#include "core/net/protocol/channel.h"

#include <QHostAddress>
#include <QJsonDocument>
#include <QJsonObject>

namespace quadrille::net {
namespace {

constexpr qint64 maxLineBytes = 2 * maxEnvelopeBytes;
constexpr qint64 maxUnsentBytes = 1'000'000;
constexpr std::chrono::seconds heartbeatInterval{8};
constexpr int maxSilentBeats = 3;

QStringList messageTypes() {
    return {"commitment", "key", "envelope"}; // in the order of Kind
}

} // namespace

Connection::Connection(QTcpSocket* socket, Role role, QObject* parent)
    : QObject(parent), socket_(socket), awaitsHello_(role == Role::Listener) {
    socket->setParent(this);
    socket->setReadBufferSize(maxLineBytes);
    socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    // Queued, so that whatever came before the end is read first.
    connect(socket, &QTcpSocket::errorOccurred, this, [this] { end(); }, Qt::QueuedConnection);
    connect(&heartbeat_, &QTimer::timeout, this, [this] {
        if (++silentBeats_ == maxSilentBeats)
            end();
        else if (!lastSent_.isEmpty())
            send(Kind::Envelope, lastSent_);
    });
    heartbeat_.start(heartbeatInterval);
    if (role == Role::Caller)
        write({{"type", "hello"}, {"version", protocolVersion}});
}

QString Connection::peerAddress() const {
    return socket_->peerAddress().toString().remove("::ffff:");
}

void Connection::send(Kind kind, const QByteArray& data) {
    if (kind == Kind::Envelope)
        lastSent_ = data;
    write(
        {{"type", messageTypes().at(static_cast<int>(kind))}, {"data", QString(data.toBase64())}});
}

void Connection::write(const QJsonObject& message) {
    if (isOpen_ && socket_->state() == QTcpSocket::ConnectedState &&
        socket_->bytesToWrite() < maxUnsentBytes)
        socket_->write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
}

void Connection::read() {
    while (isOpen_ && socket_->canReadLine())
        take(QJsonDocument::fromJson(socket_->readLine()).object());
    if (socket_->bytesAvailable() >= maxLineBytes)
        end();
}

// Every version of the protocol has these words for "hello" and for "bye".
void Connection::take(const QJsonObject& message) {
    silentBeats_ = 0;
    const QString type = message["type"].toString();
    const qsizetype kind = messageTypes().indexOf(type);
    if (std::exchange(awaitsHello_, false)) {
        if (type == "hello" && message["version"] == protocolVersion)
            return;
        write({{"type", "bye"}, {"reason", "version"}, {"version", protocolVersion}});
        end(type == "hello");
    } else if (kind < 0) {
        end(type == "bye" && message["reason"] == "version");
    } else if (const QByteArray data =
                   QByteArray::fromBase64(message["data"].toString().toLatin1());
               data.isEmpty() || std::exchange(lastReceived_, data) != data) {
        emit received(static_cast<Kind>(kind), data);
    }
}

void Connection::end(bool isOtherVersion) {
    if (!isOpen_)
        return;
    close();
    emit ended(isOtherVersion);
}

void Connection::close() {
    if (!std::exchange(isOpen_, false))
        return;
    heartbeat_.stop();
    socket_->flush();
    // Closing at once, with bytes unread, could make the system drop the last message.
    QTimer::singleShot(std::chrono::milliseconds(300), this, &QObject::deleteLater);
}

} // namespace quadrille::net
