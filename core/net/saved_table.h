#pragma once

#include "core/net/chat_line.h"
#include "core/net/invitation.h"
#include "core/net/protocol/channel.h"
#include "core/net/protocol/event_log.h"
#include "core/net/remote_table.h"

namespace quadrille::net {

/// Where the two sides of a table meet.
struct Route {
    /// False for a table that was hosted and joined by its address. It has no relays.
    bool isByInvitation = false;
    QList<QUrl> relays = {};
    /// The one on which the host listens, or those that the guest calls.
    QList<Endpoint> addresses = {};
    /// Whether the peer's last news came by message.
    bool isByMessage = false;
    /// Whether a relay has ever taken a post, so that to reach none means being cut off.
    bool hasUsedRelays = false;
    /// The date of this side's last post on the relays, in seconds since 1970.
    qint64 lastPost = 0;
};

/// All that is kept of one remote table. It is one file, so that the game and the log always agree.
struct SavedTable {
    static constexpr int formatVersion = 1;

    /// Eight hexadecimal digits.
    std::string id;
    Channel::Keys keys;
    Record record;
    Route route = {};
    Letter log = {};
    RemoteTable::State state = {};
    std::vector<ChatLine> chat = {};
    /// Whether something has happened that the player has not seen.
    bool hasNews = false;
    /// Only a host knows.
    bool isGuestSeated = false;

    /// The host moves first.
    static SavedTable forHost(const GameTree& empty, const MatchTerms& terms,
                              const PlayerInfo& person, Route route);
    static Result<SavedTable> forGuest(const Invitation& invitation, const GameList& games,
                                       const PlayerInfo& person, Route route);

    QJsonObject toJson() const;
    static Result<SavedTable> fromJson(const QJsonObject& json, const GameList& games);
};

} // namespace quadrille::net
