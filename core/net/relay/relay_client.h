#pragma once

#include "core/net/relay/nostr_event.h"

#include <QStringList>

#include <chrono>
#include <map>

namespace quadrille::net {

inline constexpr qsizetype maxRelayMessageBytes = 65'536;

/// What to say to one relay, and when. It has no socket and no clock: its owner gives it the
/// relay's messages and the time, and sends what it asks for.
///
/// One post is on its way at a time, so the newest of a table replaces those that had to wait.
class RelayClient {
public:
    /// From any fixed moment.
    using Time = std::chrono::milliseconds;

    struct News {
        /// Its signature is right, and its author was asked for.
        std::optional<NostrEvent> event = {};
        /// The id of a post that the relay has taken.
        QString acceptedId = {};
    };

    /// Each owner has one list of authors and one post.
    void subscribe(const QString& owner, const QStringList& authors);
    /// Until it is settled, a post is sent again at growing intervals, in case the relay forgets
    /// it.
    void post(const QString& owner, NostrEvent event, Time due);
    void settle(const QString& owner);
    void withdraw(const QString& owner);
    /// For a new connection, to which everything is said again.
    void restart();

    News receive(const QByteArray& message, Time now);
    /// The next message to send, if one is due.
    std::optional<QByteArray> takeOutput(Time now);
    /// When to ask again. Nothing if there is no more to say.
    std::optional<Time> nextOutputTime() const;
    /// Whether the relay has turned down the last post, or has left it unanswered.
    bool isRefusing() const { return pause_.count() > 0; }

private:
    struct Post {
        NostrEvent event;
        std::optional<Time> due;
        Time interval = {};
        bool isAccepted = false;
        bool isSettled = false;
    };

    QStringList authors() const;
    News takeVerdict(const QString& id, bool isAccepted, const QString& reason, Time now);
    void backOff(Time now);

    std::map<QString, QStringList> authors_;
    std::optional<Time> subscriptionDue_;
    std::map<QString, Post> posts_;
    /// The post on its way, if any.
    QString awaitedId_;
    Time quietUntil_ = {};
    Time pause_ = {};
};

} // namespace quadrille::net
