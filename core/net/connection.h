#pragma once

#include "core/net/message.h"

#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QTcpSocket>
#include <QTimer>

namespace quadrille::net {

Q_DECLARE_LOGGING_CATEGORY(netLog)

/// Why a side disconnects. Only a code travels, so that each side words it in its own language.
enum class DisconnectReason : std::uint8_t { Fault, Version, Taken, Gone, SentAway, Left, Lie };

/// One connection, which carries messages within the limits and notices silence. Once it has ended
/// it says nothing more, and deletes itself.
class Connection : public QObject {
    Q_OBJECT

public:
    /// It takes the socket over, connected or not.
    Connection(QTcpSocket* socket, QObject* parent);

    QString peerAddress() const;
    void send(const Message& message);
    /// Tells the peer why, if there is a reason to give, and ends without a signal.
    void close(std::optional<DisconnectReason> code = {}, const Text& detail = {});

signals:
    void received(const quadrille::net::Message& message);
    /// `code` is set if the peer gave one.
    void ended(const quadrille::Text& reason, std::optional<quadrille::net::DisconnectReason> code);

private:
    static constexpr double burstSize = 400;

    void read();
    bool isWithinRate();
    void fail(const Text& reason);
    void end(const Text& reason, std::optional<DisconnectReason> code = {});

    QTcpSocket* socket_;
    MessageReader reader_;
    QTimer pingTimer_;
    QTimer silenceTimer_;
    QElapsedTimer sinceLastMessage_;
    double tokens_ = burstSize;
    bool isOpen_ = true;
};

/// For the side that hears it.
Text describe(DisconnectReason code, const QString& detail = {});
/// For a fault that this side has found.
Text protocolViolation(const Text& fault);

} // namespace quadrille::net
