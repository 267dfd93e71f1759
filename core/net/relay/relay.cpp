#include "core/net/relay/relay.h"

#include "core/net/net_log.h"
#include "core/net/relay/web_socket.h"

namespace quadrille::net {
namespace {

constexpr std::chrono::milliseconds shortestRedial = std::chrono::seconds(1);
constexpr std::chrono::milliseconds longestRedial = std::chrono::minutes(1);

} // namespace

Relay::Relay(QUrl url) : url_(std::move(url)) {
    age_.start();
    output_.setSingleShot(true);
    redial_.setSingleShot(true);
    connect(&output_, &QTimer::timeout, this, &Relay::sendWhatIsDue);
    connect(&redial_, &QTimer::timeout, this, &Relay::call);
    redial_.start(0);
}

void Relay::subscribe(const QString& owner, const QStringList& authors) {
    client_.subscribe(owner, authors);
    output_.start(0);
}

void Relay::post(const QString& owner, NostrEvent event, std::chrono::milliseconds delay) {
    client_.post(owner, std::move(event), now() + delay);
    output_.start(0);
    // A new move is worth a new try.
    if (socket_ == nullptr && now() - lastCall_ > shortestRedial)
        call();
}

void Relay::settle(const QString& owner) {
    client_.settle(owner);
}

void Relay::withdraw(const QString& owner) {
    client_.withdraw(owner);
    output_.start(0);
}

void Relay::call() {
    redial_.stop();
    lastCall_ = now();
    socket_ = new WebSocket(url_, maxRelayMessageBytes, this);
    connect(socket_, &WebSocket::opened, this, [this] {
        isReachable_ = true;
        client_.restart();
        sendWhatIsDue();
    });
    connect(socket_, &WebSocket::received, this, &Relay::onMessage);
    connect(socket_, &WebSocket::ended, this, &Relay::onEnded);
}

void Relay::onMessage(const QByteArray& message) {
    const RelayClient::News news = client_.receive(message, now());
    sendWhatIsDue();
    if (news.event)
        emit received(*news.event);
    if (!news.acceptedId.isEmpty())
        emit accepted(news.acceptedId);
}

void Relay::onEnded(const QString& cause) {
    qCInfo(netLog) << url_ << cause;
    std::exchange(socket_, nullptr)->deleteLater();
    // Only a connection that has lasted earns a quick second call.
    const auto wait =
        now() - lastCall_ > longestRedial ? shortestRedial : 2 * redial_.intervalAsDuration();
    redial_.start(std::clamp(wait, shortestRedial, longestRedial));
    isReachable_ = false;
    sendWhatIsDue();
}

void Relay::sendWhatIsDue() {
    if (socket_ != nullptr && socket_->isOpen()) {
        while (const auto message = client_.takeOutput(now()))
            socket_->send(*message);
        if (const auto next = client_.nextOutputTime())
            output_.start(std::max(*next - now(), RelayClient::Time()));
    }
    if (std::exchange(wasUsable_, isUsable()) != isUsable())
        emit usabilityChanged();
}

} // namespace quadrille::net
