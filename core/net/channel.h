#pragma once

#include "core/net/message.h"

#include <QElapsedTimer>
#include <QTcpSocket>
#include <QTimer>

namespace quadrille::net {

/// Why a side hangs up. Only a code travels, so that each side words it in its own language.
enum class Farewell : std::uint8_t { Fault, Version, Taken, Gone, SentAway, Left, Lie };

/// One connection, which carries messages within the limits and notices silence. Once it has ended
/// it says nothing more, and deletes itself.
class Channel : public QObject {
    Q_OBJECT

public:
    /// It takes the socket over, connected or not.
    Channel(QTcpSocket* socket, QObject* parent);

    QString peerAddress() const;
    void send(const Message& message);
    /// Tells the peer why, if there is a reason to give, and ends without a signal.
    void hangUp(std::optional<Farewell> farewell = {}, const Text& detail = {});

signals:
    void received(const quadrille::net::Message& message);
    /// `farewell` is set if the peer gave one.
    void ended(const quadrille::Text& reason, std::optional<quadrille::net::Farewell> farewell);

private:
    static constexpr double messagesInABurst = 400;

    void read();
    bool isWithinRate();
    void fail(const Text& reason);
    void end(const Text& reason, std::optional<Farewell> farewell = {});

    QTcpSocket* socket_;
    MessageReader reader_;
    QTimer pulse_;
    QTimer silence_;
    QElapsedTimer sinceLastMessage_;
    double allowance_ = messagesInABurst;
    bool isOpen_ = true;
};

/// For the side that hears it.
Text wordsOf(Farewell farewell, const QString& detail = {});
/// For a fault that this side has found.
Text brokeTheRules(const Text& fault);

} // namespace quadrille::net
