#pragma once

#include "core/net/relay/relay_client.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QUrl>

namespace quadrille::net {

class WebSocket;

/// Keeps a connection to one Nostr relay for as long as it lives. Tables share it.
class Relay : public QObject {
    Q_OBJECT

public:
    explicit Relay(QUrl url);

    /// As those of RelayClient.
    void subscribe(const QString& owner, const QStringList& authors);
    void post(const QString& owner, NostrEvent event, std::chrono::milliseconds delay = {});
    void settle(const QString& owner);
    void withdraw(const QString& owner);

    /// False once it has been found to be out of reach, or to turn posts down, until that changes.
    bool isUsable() const { return isReachable_ && !client_.isRefusing(); }

signals:
    void received(const quadrille::net::NostrEvent& event);
    void accepted(const QString& id);
    void usabilityChanged();

private:
    RelayClient::Time now() const { return RelayClient::Time(age_.elapsed()); }
    void call();
    void onMessage(const QByteArray& message);
    void onEnded(const QString& cause);
    void sendWhatIsDue();

    QUrl url_;
    RelayClient client_;
    WebSocket* socket_ = nullptr;
    QElapsedTimer age_;
    QTimer output_;
    QTimer redial_;
    RelayClient::Time lastCall_ = {};
    bool isReachable_ = true;
    bool wasUsable_ = true;
};

} // namespace quadrille::net
