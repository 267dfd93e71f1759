#pragma once

#include <QTcpSocket>
#include <QTimer>
#include <QUrl>

#include <memory>

struct wslay_event_context;

namespace quadrille::net {

/// One WebSocket connection: wslay over Qt's sockets, which check the certificate. Qt's own
/// QWebSocket is in a module that the Windows download cannot be built with.
class WebSocket : public QObject {
    Q_OBJECT

public:
    /// It starts to connect. A message over the limit ends the connection.
    WebSocket(const QUrl& url, qsizetype maxMessageBytes, QObject* parent);
    ~WebSocket() override;

    bool isOpen() const { return state_ == State::Open; }
    void send(const QByteArray& text);

signals:
    void opened();
    void received(const QByteArray& text);
    /// It comes once, and is the last signal.
    void ended(const QString& cause);

private:
    enum class State : std::uint8_t { Connecting, Open, Ended };

    void startFraming(qsizetype maxMessageBytes);
    void requestUpgrade(const QUrl& url);
    void readUpgrade();
    void read();
    void sendFrame(std::uint8_t opcode, const QByteArray& payload);
    void checkSilence();
    void end(const QString& cause);

    QTcpSocket* socket_;
    std::unique_ptr<wslay_event_context, void (*)(wslay_event_context*)> framing_;
    State state_ = State::Connecting;
    QByteArray key_;
    QByteArrayList arrived_;
    QTimer silence_;
    bool awaitsPong_ = false;
};

} // namespace quadrille::net
