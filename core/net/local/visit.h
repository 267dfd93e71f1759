#pragma once

#include "core/base/text.h"
#include "core/net/local/dialer.h"
#include "core/net/local/introduction.h"

namespace quadrille::net {

/// The guest's side of an introduction. It calls until the host answers.
class Visit : public QObject {
    Q_OBJECT

public:
    Visit(const Endpoint& host, QString name);

    const Endpoint& host() const { return host_; }
    /// How it stands, for the player.
    const Text& status() const { return status_; }

signals:
    void statusChanged();
    /// Each of these ends the visit.
    void invited(const QByteArray& invitation);
    void refused(const quadrille::Text& reason);
    void foundNoOpenTable();

private:
    void begin(Connection* connection);
    void take(Connection& connection, Connection::Kind kind, const QByteArray& data);
    void setStatus(const Text& status);

    Endpoint host_;
    QString name_;
    Text status_;
    Introduction introduction_{false};
    Dialer dialer_;
};

/// For the side that has the newer protocol.
Text otherVersion();

} // namespace quadrille::net
