#include "core/net/relay/web_socket.h"

#include "core/net/protocol/bytes.h"
#include "core/net/protocol/crypto.h"

#include <QCryptographicHash>
#include <QSslSocket>

#include <wslay/wslay.h>

namespace quadrille::net {
namespace {

constexpr qint64 maxUpgradeBytes = 16'384;
constexpr qint64 maxBufferedBytes = 1'000'000;
constexpr std::chrono::seconds answerTimeout{15};
/// Home routers forget a connection that is idle for much longer.
constexpr std::chrono::seconds pingInterval{50};

} // namespace

WebSocket::WebSocket(const QUrl& url, qsizetype maxMessageBytes, QObject* parent)
    : QObject(parent), socket_(url.scheme() == "wss" ? new QSslSocket(this) : new QTcpSocket(this)),
      framing_(nullptr, wslay_event_context_free), key_(randomKey().left(16).toBase64()) {
    startFraming(maxMessageBytes);
    socket_->setReadBufferSize(maxBufferedBytes);
    connect(socket_, &QTcpSocket::readyRead, this, &WebSocket::read);
    connect(
        socket_, &QTcpSocket::errorOccurred, this, [this] { end(socket_->errorString()); },
        Qt::QueuedConnection);
    connect(&silence_, &QTimer::timeout, this, &WebSocket::checkSilence);
    silence_.start(answerTimeout);
    const auto upgrade = [this, url] { requestUpgrade(url); };
    if (auto* secure = qobject_cast<QSslSocket*>(socket_)) {
        connect(secure, &QSslSocket::encrypted, this, upgrade);
        secure->connectToHostEncrypted(url.host(), url.port(443));
    } else {
        connect(socket_, &QTcpSocket::connected, this, upgrade);
        socket_->connectToHost(url.host(), url.port(80));
    }
}

WebSocket::~WebSocket() {
    socket_->disconnect(this);
}

void WebSocket::startFraming(qsizetype maxMessageBytes) {
    wslay_event_callbacks callbacks{};
    callbacks.recv_callback = [](wslay_event_context* context, std::uint8_t* data, std::size_t size,
                                 int /*flags*/, void* self) -> ssize_t {
        const qint64 count = static_cast<WebSocket*>(self)->socket_->read(
            reinterpret_cast<char*>(data), static_cast<qint64>(size));
        if (count <= 0)
            wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK);
        return count <= 0 ? -1 : count;
    };
    callbacks.send_callback = [](wslay_event_context* /*context*/, const std::uint8_t* data,
                                 std::size_t size, int /*flags*/, void* self) -> ssize_t {
        return static_cast<WebSocket*>(self)->socket_->write(reinterpret_cast<const char*>(data),
                                                             static_cast<qint64>(size));
    };
    callbacks.genmask_callback = [](wslay_event_context* /*context*/, std::uint8_t* mask,
                                    std::size_t size, void* /*self*/) {
        std::copy_n(bytesOf(randomKey()), size, mask);
        return 0;
    };
    callbacks.on_msg_recv_callback = [](wslay_event_context* /*context*/,
                                        const wslay_event_on_msg_recv_arg* message, void* self) {
        if (message->opcode == WSLAY_TEXT_FRAME)
            static_cast<WebSocket*>(self)->arrived_
                << QByteArray(reinterpret_cast<const char*>(message->msg),
                              static_cast<qsizetype>(message->msg_length));
    };
    wslay_event_context* context = nullptr;
    wslay_event_context_client_init(&context, &callbacks, this);
    framing_.reset(context);
    wslay_event_config_set_max_recv_msg_length(context, maxMessageBytes);
}

// wslay leaves the opening handshake of RFC 6455 to its user.
void WebSocket::requestUpgrade(const QUrl& url) {
    const QByteArray target = url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority);
    socket_->setSocketOption(QTcpSocket::LowDelayOption, 1);
    socket_->write("GET " + (target.startsWith('/') ? target : '/' + target) +
                   " HTTP/1.1\r\nHost: " + url.authority(QUrl::FullyEncoded).toLatin1() +
                   "\r\nUser-Agent: Quadrille\r\nUpgrade: websocket\r\nConnection: Upgrade"
                   "\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " +
                   key_ + "\r\n\r\n");
}

void WebSocket::readUpgrade() {
    const QByteArray blankLine = "\r\n\r\n";
    const qsizetype length = socket_->peek(maxUpgradeBytes).indexOf(blankLine);
    if (length < 0 && socket_->bytesAvailable() < maxUpgradeBytes)
        return;
    const QByteArray answer = socket_->read(length + blankLine.size());
    const QByteArray proof = QCryptographicHash::hash(key_ + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11",
                                                      QCryptographicHash::Sha1);
    if (!answer.startsWith("HTTP/1.1 101") || !answer.contains(proof.toBase64())) {
        end("It does not speak WebSocket.");
        return;
    }
    state_ = State::Open;
    emit opened();
}

void WebSocket::read() {
    if (state_ == State::Connecting)
        readUpgrade();
    if (!isOpen())
        return;
    awaitsPong_ = false;
    silence_.start(pingInterval);
    const bool isSound =
        wslay_event_recv(framing_.get()) == 0 && wslay_event_send(framing_.get()) == 0 &&
        wslay_event_want_read(framing_.get()) != 0 && socket_->bytesToWrite() < maxBufferedBytes;
    for (const QByteArray& text : std::exchange(arrived_, {}))
        emit received(text);
    if (!isSound)
        end("It has closed the connection, or broken a limit.");
}

void WebSocket::send(const QByteArray& text) {
    sendFrame(WSLAY_TEXT_FRAME, text);
}

void WebSocket::sendFrame(std::uint8_t opcode, const QByteArray& payload) {
    const wslay_event_msg message{opcode, bytesOf(payload),
                                  static_cast<std::size_t>(payload.size())};
    if (isOpen() && wslay_event_queue_msg(framing_.get(), &message) == 0)
        wslay_event_send(framing_.get());
}

void WebSocket::checkSilence() {
    if (!isOpen() || std::exchange(awaitsPong_, true)) {
        end("It does not answer.");
        return;
    }
    sendFrame(WSLAY_PING, "?");
    silence_.start(answerTimeout);
}

void WebSocket::end(const QString& cause) {
    if (std::exchange(state_, State::Ended) == State::Ended)
        return;
    silence_.stop();
    emit ended(cause);
}

} // namespace quadrille::net
