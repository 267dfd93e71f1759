#pragma once

#include "core/net/local/dialer.h"
#include "core/net/local/door.h"
#include "core/net/local/listener.h"
#include "core/net/relay/relay.h"
#include "core/net/session.h"
#include "core/storage/data_folder.h"

namespace quadrille::net {

/// Keeps one session in its file, and carries its envelopes by every way that is open: a direct
/// connection, relays, and the player's own messages. Nothing leaves before it has been saved.
class Courier : public QObject {
    Q_OBJECT

public:
    /// What has become of this side's latest event, or of the invitation while it has no guest.
    enum class Delivery : std::uint8_t { Waiting, Copied, Sent, Received };

    struct Transports {
        std::vector<std::shared_ptr<Relay>> relays = {};
        /// A host's.
        std::shared_ptr<Listener> listener = {};
        /// Those that a guest calls.
        QList<Endpoint> addresses = {};
    };

    Courier(SavedTable saved, DataFolder& folder, Tables& tables, const GameList& games);
    ~Courier() override;

    static QString fileNameOf(const std::string& id);
    Session& session() { return session_; }
    const Session& session() const { return session_; }
    RemoteTable& table() const { return session_.table(); }

    /// Until then, it saves and does not send.
    void setTransports(Transports transports);
    const Transports& transports() const { return transports_; }
    /// A guest that is not connected calls there too, in case the host has moved.
    void tryAddress(const Endpoint& address);
    void dropTriedAddress();
    /// Takes over a call that began with an envelope of this table. False if it is of another.
    bool takeCall(Connection* connection, const QByteArray& envelope);
    /// The same for an envelope that the player has pasted.
    bool takeMessage(const QByteArray& envelope);

    /// The link to send to the friend: the invitation until there is a guest, and then the moves.
    QString copyLink();
    Delivery delivery() const;
    bool isConnected() const { return !connection_.isNull() && isProven_; }
    /// Whether anything but the player could carry an envelope at present.
    bool hasCarrier() const;
    /// Whether the last call was to or from another version of the protocol.
    bool hasMetOtherVersion() const { return hasMetOtherVersion_; }
    /// Does at once what is due.
    void flush();

signals:
    void changed();

private:
    QString owner() const { return QString::fromStdString(session_.id()); }
    void dispatch(const Parcel& parcel, qint64 time, bool isUrgent);
    void subscribe();
    void onRelayEvent(const NostrEvent& event);
    void watch(Connection* connection);
    bool takeFrom(Connection* connection, const QByteArray& envelope);
    void updateClock();

    DataFolder& folder_;
    Session session_;
    Transports transports_;
    QTimer flushTimer_;
    /// The latest that is on the disk.
    Parcel parcel_;
    Dialer dialer_;
    QPointer<Connection> connection_;
    /// Whether the peer has sent an envelope on that connection.
    bool isProven_ = false;
    bool hasMetOtherVersion_ = false;
    QStringList authors_;
    QString postId_;
    /// How many events a relay has taken, the connection has, and the player has.
    int posted_ = 0;
    int written_ = 0;
    int copied_ = -1;
};

} // namespace quadrille::net
