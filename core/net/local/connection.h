#pragma once

#include <QTcpSocket>
#include <QTimer>

namespace quadrille::net {

/// One TCP connection to another Quadrille. It checks the protocol's version, carries messages
/// within the limits, and notices silence. Once it has ended it says nothing more, and deletes
/// itself.
class Connection : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Commitment, Key, Envelope };
    enum class Role : std::uint8_t { Caller, Listener };

    /// It takes the socket over, which must be connected.
    Connection(QTcpSocket* socket, Role role, QObject* parent);

    QString peerAddress() const;
    void send(Kind kind, const QByteArray& data);
    /// Ends without a signal.
    void close();
    /// The same, with the signal.
    void end(bool isOtherVersion = false);

signals:
    void received(quadrille::net::Connection::Kind kind, const QByteArray& data);
    void ended(bool isOtherVersion);

private:
    void write(const QJsonObject& message);
    void read();
    void take(const QJsonObject& message);

    QTcpSocket* socket_;
    bool awaitsHello_;
    bool isOpen_ = true;
    /// Sending it again is the sign of life, so that nothing travels unsealed.
    QByteArray lastSent_;
    QByteArray lastReceived_;
    QTimer heartbeat_;
    int silentBeats_ = 0;
};

} // namespace quadrille::net
