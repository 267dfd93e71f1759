#pragma once

#include "core/net/relay/nostr_event.h"

namespace quadrille::net {

/// An envelope, with what a relay needs in order to keep it.
struct Parcel {
    QByteArray envelope;
    /// The key that signs it.
    QByteArray mailbox;
    /// The sender's public key, which tells it from what others leave in the same mailbox.
    QByteArray sender;
    /// How many of this side's events the peer has, once it has opened it.
    int eventCount = 0;

    NostrEvent signedAt(qint64 time) const {
        return NostrEvent::sign(mailbox, sender.left(8).toHex(), envelope, time);
    }
};

} // namespace quadrille::net
