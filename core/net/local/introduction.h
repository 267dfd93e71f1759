#pragma once

#include "core/net/protocol/channel.h"

#include <QString>

namespace quadrille::net {

/// How a guest without an invitation gets one from a host, where others may be listening.
///
/// The guest sends the hash of its key, the host its key, and the guest then the key itself. Each
/// key is new, so someone in between cannot choose keys that give both sides the same check word.
class Introduction {
public:
    explicit Introduction(bool isHost);

    const QByteArray& publicKey() const { return channel_.publicKey(); }
    bool hasPeer() const { return channel_.hasPeer(); }
    /// False if the key is not usable.
    bool meet(const QByteArray& peerKey);

    /// These need the peer.
    QString checkWord() const;
    QByteArray seal(const QString& text) const { return channel_.seal(text.toUtf8()); }
    std::optional<QString> open(const QByteArray& envelope);

private:
    Channel channel_;
};

} // namespace quadrille::net
