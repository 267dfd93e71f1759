#pragma once

#include "core/net/parcel.h"
#include "core/net/saved_table.h"
#include "core/play/tables.h"

#include <QPointer>
#include <QSet>

namespace quadrille::net {

/// One player's side of a meeting with a friend: the table, the chat, the log of their events and
/// the channel. It takes envelopes and gives envelopes, and knows no socket and no file.
///
/// Whoever carries its parcels must first store what `saved` gave at the same moment.
class Session : public QObject {
    Q_OBJECT

public:
    /// What a change calls for. Each includes those before it.
    enum class Due : std::uint8_t { Nothing, Save, Acknowledgement, Letter };

    struct Receipt {
        bool isFromPeer = false;
        /// For someone who has used the invitation too late.
        std::optional<Parcel> refusal = {};
    };

    /// It adds its table to `tables`, where it stays until it is removed, even once it has closed.
    Session(SavedTable saved, Tables& tables, GameList games);

    SavedTable saved() const;
    /// Its envelope is empty while a host has no guest.
    Parcel parcel() const;
    /// An envelope that is forged, damaged, stale or repeated changes nothing.
    Receipt receive(const QByteArray& envelope);
    /// For a way to the peer that has just opened: both sides then say again what they have.
    void sendAgain();
    /// Gives what has become due since the last call.
    Due takeDue() { return std::exchange(due_, Due::Nothing); }

    const std::string& id() const { return id_; }
    const Channel& channel() const { return channel_; }
    const EventLog& log() const { return log_; }
    Route& route() { return route_; }
    const Route& route() const { return route_; }
    bool isHost() const { return channel_.keys().isHost; }
    bool awaitsGuest() const { return isHost() && !isGuestSeated_; }
    /// For a host that awaits its guest. It lacks the relays and the addresses.
    Invitation invitation() const;
    /// Another takes its place when the players go on to another kind of game. Once the session has
    /// closed, it may be gone.
    RemoteTable& table() const { return *table_; }

    const std::vector<ChatLine>& chat() const { return chat_; }
    void say(const QString& text);
    void react(event::Reaction reaction) { send(reaction); }
    bool hasNews() const { return hasNews_; }
    void markSeen();
    /// Whether the friend is waiting for this player to do something.
    bool awaitsPlayer() const;

    void leave(event::Leave reason);
    bool isClosed() const { return isClosed_; }

signals:
    /// Something has become due.
    void changed();
    /// An event of the peer's has been taken, other than a mere answer.
    void newsArrived(const quadrille::net::Event& event);
    /// The earlier table is about to be removed.
    void tableReplaced(quadrille::net::RemoteTable& earlier);
    /// With a reason, unless it was at this side's wish.
    void closed(const std::optional<quadrille::Text>& reason);

private:
    void openTable(Record record, RemoteTable::State state);
    void replaceTable(const Record& next);
    void send(const Event& event);
    void markDue(Due due);
    bool addToChat(bool isOwn, const Event& event);
    void takeLetter(const Letter& letter, bool hasKnock, bool isRepeat);
    void takeEvent(const Event& event);
    void close(std::optional<event::Leave> toPeer, const std::optional<Text>& reason);

    Tables& tables_;
    GameList games_;
    std::string id_;
    Channel channel_;
    EventLog log_;
    Route route_;
    std::vector<ChatLine> chat_;
    bool hasNews_;
    bool isGuestSeated_;
    QPointer<RemoteTable> table_;
    bool isClosed_ = false;
    Due due_ = Due::Letter;
    bool asksForReply_ = true;
    /// Each relay brings its own copy, and only the first is answered.
    QSet<QByteArray> recentEnvelopes_;
};

} // namespace quadrille::net
