#pragma once

#include "core/net/protocol/event.h"

#include <span>

namespace quadrille::net {

/// What one envelope says: all that its sender wants the other side to have. So any one letter
/// makes up for every earlier one, and a second copy does no harm.
struct Letter {
    /// How many of the other side's events the sender has.
    int received = 0;
    /// How many of its own come before `events`.
    int earlier = 0;
    std::vector<Event> events = {};
    /// The sender has just come back, and may have missed what was sent to it.
    bool asksForReply = false;

    int end() const { return earlier + static_cast<int>(events.size()); }
    QJsonObject toJson() const;
    static std::optional<Letter> fromJson(const QJsonObject& json);
    QByteArray encode() const;
    static std::optional<Letter> decode(const QByteArray& text);
};

/// Numbers the events of a table, so that each side takes each of the other's once and in order.
class EventLog {
public:
    /// From what `state` gave.
    explicit EventLog(Letter state = {}) : state_(std::move(state)) {}

    const Letter& state() const { return state_; }
    int sentCount() const { return state_.end(); }
    const std::vector<Event>& unacknowledged() const { return state_.events; }

    void append(Event event) { state_.events.push_back(std::move(event)); }
    /// With as many of the unacknowledged events as an envelope can hold.
    Letter letter() const;

    /// False if the letter counts on events that this side has lost, as with a file from a backup.
    bool canFollow(const Letter& letter) const;
    /// Whether a later letter has come already.
    bool isStale(const Letter& letter) const;
    /// Drops the events that the letter acknowledges, and gives those that are new in it.
    std::span<const Event> take(const Letter& letter);

private:
    Letter state_;
};

} // namespace quadrille::net
