#pragma once

#include "core/net/protocol/crypto.h"

// docs/protocol.md describes the protocol.

namespace quadrille::net {

inline constexpr char protocolVersion = 2;
inline constexpr qsizetype maxEnvelopeBytes = 24'000;

/// One end of the secure channel of a table: it seals text in envelopes, and opens the peer's.
///
/// Until it is sure that the peer has its public key, an envelope starts with a knock, which is
/// that key under the invitation's secret. The first key to knock is the peer for good.
class Channel {
public:
    /// All that has to be stored.
    struct Keys {
        bool isHost;
        /// The invitation's.
        QByteArray secret;
        /// Of this side's key pair.
        QByteArray seed = randomKey();
        QByteArray peerKey = {};
        /// Whether the peer has sealed something for this side's key.
        bool isConfirmed = false;
    };

    struct Opened {
        /// Empty if the envelope held only a knock.
        QByteArray text;
        bool hasKnock = false;
        /// Set if it is from someone who has the invitation, but is not the peer. With these keys,
        /// they can be told so.
        std::optional<Keys> latecomer = {};
    };

    explicit Channel(Keys keys);

    const Keys& keys() const { return keys_; }
    const QByteArray& publicKey() const { return publicKey_; }
    bool hasPeer() const { return session_.has_value(); }

    /// The text may gain spaces at its end, which hide its length. Until there is a peer, a guest's
    /// envelope holds only its knock, and a host has none.
    QByteArray seal(QByteArray text) const;
    /// Nothing, and no change, unless the envelope is whole and meant for this end.
    std::optional<Opened> open(const QByteArray& envelope);
    bool isOwn(const QByteArray& envelope) const;

    /// The keys that sign what this side leaves on relays, and what it looks for there.
    QByteArray outbox() const;
    QList<QByteArray> inboxes() const;

private:
    QByteArray knockKey(bool isHost) const;

    Keys keys_;
    QByteArray publicKey_;
    std::optional<SessionKeys> session_;
};

} // namespace quadrille::net
