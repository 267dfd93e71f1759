#include "core/net/connection.h"

#include <QHostAddress>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;

constexpr double messagesPerSecond = 100;
constexpr qint64 maxUnsentBytes = 2'000'000;

QStringList reasonCodes() {
    return {"fault",     "version", "taken", "gone",
            "sent away", "left",    "lie"}; // in the order of DisconnectReason
}

} // namespace

Q_LOGGING_CATEGORY(netLog, "quadrille.net", QtWarningMsg)

Text describe(DisconnectReason code, const QString& detail) {
    const std::array words{
        phrase("Network", "The other side refused a message: %1").with(detail.toStdString()),
        phrase("Network",
               "The other Quadrille speaks another version of the protocol. Update the older one."),
        phrase("Network", "That table already has its guest."),
        phrase("Network", "The host has closed that table."),
        phrase("Network", "The host has sent you away."),
        phrase("Network", "The other player has left the table."),
        phrase("Network",
               "The other side found that this one's answers did not fit what it had hidden.")};
    return words.at(static_cast<std::size_t>(code));
}

Text protocolViolation(const Text& fault) {
    return phrase("Network", "The other side broke the rules, so the connection was ended. %1")
        .with(fault);
}

Connection::Connection(QTcpSocket* socket, QObject* parent) : QObject(parent), socket_(socket) {
    socket->setParent(this);
    socket->setReadBufferSize(16 * maxMessageBytes);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    // Queued, so that whatever came before the end is read first.
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this] { end(phrase("Network", "The connection is lost.")); }, Qt::QueuedConnection);
    connect(&silenceTimer_, &QTimer::timeout, this,
            [this] { end(phrase("Network", "The connection is lost.")); });
    connect(&pingTimer_, &QTimer::timeout, this, [this] { send({{"type", "ping"}}); });
    silenceTimer_.start(7s);
    pingTimer_.start(2s);
    sinceLastMessage_.start();
}

QString Connection::peerAddress() const {
    return socket_->peerAddress().toString().remove("::ffff:");
}

void Connection::send(const Message& message) {
    if (isOpen_ && socket_->state() == QTcpSocket::ConnectedState &&
        socket_->bytesToWrite() < maxUnsentBytes) {
        socket_->setSocketOption(QTcpSocket::LowDelayOption, 1);
        socket_->write(encode(message));
    }
}

bool Connection::isWithinRate() {
    const double seconds = static_cast<double>(sinceLastMessage_.restart()) / 1000;
    tokens_ = std::min(burstSize, tokens_ + seconds * messagesPerSecond) - 1;
    return tokens_ >= 0;
}

void Connection::read() {
    reader_.feed(isOpen_ ? socket_->readAll() : QByteArray());
    while (isOpen_) {
        const auto next = reader_.next();
        if (!next) {
            fail(next.error());
            return;
        }
        if (!*next)
            return;
        if (!isWithinRate()) {
            fail(phrase("Network", "Messages came too fast."));
            return;
        }
        silenceTimer_.start();
        const Message& message = **next;
        if (message["type"] == "bye") {
            const auto code = static_cast<DisconnectReason>(
                std::max<qsizetype>(0, reasonCodes().indexOf(message["reason"].toString())));
            end(describe(code, plainText(message["detail"], maxChatLength)), code);
        } else if (message["type"] != "ping") {
            emit received(message);
        }
    }
}

void Connection::fail(const Text& reason) {
    qCInfo(netLog) << "Closing the connection:" << reason.english().c_str();
    close(DisconnectReason::Fault, reason);
    emit ended(protocolViolation(reason), std::nullopt);
}

void Connection::end(const Text& reason, std::optional<DisconnectReason> code) {
    if (!isOpen_)
        return;
    qCInfo(netLog) << "The connection has ended:" << reason.english().c_str();
    close();
    emit ended(reason, code);
}

void Connection::close(std::optional<DisconnectReason> code, const Text& detail) {
    if (code)
        send({{"type", "bye"},
              {"reason", reasonCodes().at(static_cast<int>(*code))},
              {"detail", QString::fromStdString(detail.english())},
              {"version", protocolVersion}});
    if (!std::exchange(isOpen_, false))
        return;
    pingTimer_.stop();
    silenceTimer_.stop();
    socket_->flush();
    // Closing at once, with bytes unread, could make the system drop the "bye".
    QTimer::singleShot(code ? 300ms : 0ms, this, &QObject::deleteLater);
}

} // namespace quadrille::net
