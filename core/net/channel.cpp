#include "core/net/channel.h"

#include <QHostAddress>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;

constexpr double messagesASecond = 100;
constexpr qint64 mostUnsent = 2'000'000;

QStringList farewellCodes() {
    return {"fault",     "version", "taken", "gone",
            "sent away", "left",    "lie"}; // in the order of Farewell
}

} // namespace

Text wordsOf(Farewell farewell, const QString& detail) {
    const std::array words{
        phrase("Network", "The other side refused a message: %1").with(detail.toStdString()),
        phrase("Network",
               "The other Quadrille speaks another version of the protocol. Update the older one."),
        phrase("Network", "That table already has its guest."),
        phrase("Network", "The host has closed that table."),
        phrase("Network", "The host has sent you away."),
        phrase("Network", "The other player has left the table."),
        phrase("Network", "The other side found that this one's answers did not fit its fleet.")};
    return words.at(static_cast<std::size_t>(farewell));
}

Text brokeTheRules(const Text& fault) {
    return phrase("Network", "The other side broke the rules, so the connection was ended. %1")
        .with(fault);
}

Channel::Channel(QTcpSocket* socket, QObject* parent) : QObject(parent), socket_(socket) {
    socket->setParent(this);
    socket->setReadBufferSize(16 * longestMessage);
    connect(socket, &QTcpSocket::readyRead, this, &Channel::read);
    // Queued, so that whatever came before the end is read first.
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this] { end(phrase("Network", "The connection is lost.")); }, Qt::QueuedConnection);
    connect(&silence_, &QTimer::timeout, this,
            [this] { end(phrase("Network", "The connection is lost.")); });
    connect(&pulse_, &QTimer::timeout, this, [this] { send({{"type", "ping"}}); });
    silence_.start(7s);
    pulse_.start(2s);
    sinceLastMessage_.start();
}

QString Channel::peerAddress() const {
    return socket_->peerAddress().toString().remove("::ffff:");
}

void Channel::send(const Message& message) {
    if (isOpen_ && socket_->state() == QTcpSocket::ConnectedState &&
        socket_->bytesToWrite() < mostUnsent) {
        socket_->setSocketOption(QTcpSocket::LowDelayOption, 1);
        socket_->write(encode(message));
    }
}

bool Channel::isWithinRate() {
    const double seconds = static_cast<double>(sinceLastMessage_.restart()) / 1000;
    allowance_ = std::min(messagesInABurst, allowance_ + seconds * messagesASecond) - 1;
    return allowance_ >= 0;
}

void Channel::read() {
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
        silence_.start();
        const Message& message = **next;
        if (message["type"] == "bye") {
            const auto farewell = static_cast<Farewell>(
                std::max<qsizetype>(0, farewellCodes().indexOf(message["reason"].toString())));
            end(wordsOf(farewell, plainText(message["detail"], longestChat)), farewell);
        } else if (message["type"] != "ping") {
            emit received(message);
        }
    }
}

void Channel::fail(const Text& reason) {
    hangUp(Farewell::Fault, reason);
    emit ended(brokeTheRules(reason), std::nullopt);
}

void Channel::end(const Text& reason, std::optional<Farewell> farewell) {
    if (!isOpen_)
        return;
    hangUp();
    emit ended(reason, farewell);
}

void Channel::hangUp(std::optional<Farewell> farewell, const Text& detail) {
    if (farewell)
        send({{"type", "bye"},
              {"reason", farewellCodes().at(static_cast<int>(*farewell))},
              {"detail", QString::fromStdString(detail.english())},
              {"version", protocolVersion}});
    if (!std::exchange(isOpen_, false))
        return;
    pulse_.stop();
    silence_.stop();
    socket_->flush();
    // Closing at once, with bytes unread, could make the system drop the farewell.
    QTimer::singleShot(farewell ? 300ms : 0ms, this, &QObject::deleteLater);
}

} // namespace quadrille::net
