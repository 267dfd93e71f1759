#pragma once

#include "core/net/courier.h"
#include "core/net/local/visit.h"

namespace quadrille::net {

/// Which networks a run of the program may use.
struct NetworkScope {
    /// For a player who has not edited the list. Only the program's start-up fills it in, so that
    /// no test can reach a public relay.
    QList<QUrl> defaultRelays = {};
    /// If there are any, invitations are met through these alone, whatever they say.
    QList<QUrl> onlyRelays = {};
    DiscoveryScope discovery = {};

    /// Those that are shown before an invitation is accepted, and kept with its table.
    QList<QUrl> relaysOf(const Invitation& invitation) const {
        return onlyRelays.isEmpty() ? invitation.relays : onlyRelays;
    }
    /// Those of a new invitation, given the player's own list if there is one.
    Result<QList<QUrl>> relaysFor(const std::optional<QStringList>& edited) const;
};

/// The tables with friends: it opens them, takes them up again after a restart, and lends each the
/// sockets that it needs. Without a table, no socket is open.
class Network : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxTables = 100;

    Network(DataFolder& folder, Tables& tables, GameList games);
    ~Network() override;

    const NetworkScope& scope() const { return scope_; }
    void setScope(NetworkScope scope) { scope_ = std::move(scope); }
    const GameList& games() const { return games_; }

    /// Takes up every table of the last run. Whatever opens a table does this first.
    void resume();
    /// Reads the table with that id ahead of the others, if there is one. It opens no socket.
    void preload(const std::string& tableId);

    /// Opens a table for whoever is given its link. The host moves first.
    Result<Courier*> invite(const GameSetup& setup, const PlayerInfo& person, QList<QUrl> relays);
    /// The table that an invitation is for, if this program has it.
    Courier* find(const Invitation& invitation);
    Result<Courier*> accept(const Invitation& invitation, const PlayerInfo& person);
    /// Gives each move in a pasted text to its table. It fails if none has one.
    Status takeMessage(const QString& text);

    /// Offers a game at an address, as the Door does. A failure changes nothing.
    Result<Courier*> host(const GameSetup& setup, const Endpoint& endpoint,
                          const PlayerInfo& person);
    /// Moves a table that was hosted so, and has an unfinished game of that kind, to that address.
    /// Null if there is none.
    Result<Courier*> hostAgain(const GameKind& kind, const Endpoint& endpoint);
    /// Null unless that table is hosted at an address and awaits its guest.
    Door* doorOf(const Courier& courier) const;
    /// Asks for a seat. A table whose host has moved to that address is found there too.
    void join(const Endpoint& endpoint, const PlayerInfo& person);
    /// Null unless a request for a seat is under way.
    const Visit* visit() const { return visit_; }
    void cancelVisit();

    void leave(Courier& courier);
    /// A host that has an address waits there for another guest.
    void sendAway(Courier& courier);
    /// For the end of the program: it saves, and leaves the tables that could not be taken up
    /// again.
    void suspend();
    /// Whether something would reach a friend if the program ran a moment longer.
    bool isSending() const;

    /// Those of the open tables.
    const std::vector<Courier*>& couriers() const { return couriers_; }
    /// Null for a local table, and for one that has closed.
    Courier* courierOf(const Table& table) const;

signals:
    void added(quadrille::net::Courier& courier);
    /// The player has asked for this table, in one way or another.
    void wanted(quadrille::net::Courier& courier);
    /// That table has closed against this side's wish. With none, a request for a seat has failed.
    void problem(const quadrille::Text& message,
                 const quadrille::net::RemoteTable* table = nullptr);
    /// Someone waits at that table's door.
    void seatRequested(quadrille::net::Courier& courier);
    void changed();

private:
    void migrate();
    void load(const QString& fileName);
    Result<Courier*> open(const SavedTable& saved);
    Result<Courier*> openAsHost(const GameSetup& setup, const PlayerInfo& person, Route route);
    Courier& add(SavedTable saved);
    void connectTransports(Courier& courier);
    void updateDoor(Courier& courier);
    void retire(Courier& courier);
    std::shared_ptr<Relay> relayAt(const QUrl& url);
    Result<std::shared_ptr<Listener>> listenAt(const Endpoint& endpoint);
    std::shared_ptr<Listener> listenerAt(const Endpoint& endpoint);
    void answerCall(Listener& listener, Connection* connection, Connection::Kind kind,
                    const QByteArray& data);
    void takeSeat(const QByteArray& invitation, const PlayerInfo& person);
    void endVisitWithoutSeat();

    DataFolder& folder_;
    Tables& tables_;
    GameList games_;
    NetworkScope scope_;
    bool hasResumed_ = false;
    QStringList preloadedFiles_;
    /// They are its children, as are those that still have a last word to send.
    std::vector<Courier*> couriers_;
    std::map<const Courier*, std::unique_ptr<Door>> doors_;
    /// Each lives for as long as a courier holds it.
    std::map<QUrl, std::weak_ptr<Relay>> relays_;
    std::vector<std::weak_ptr<Listener>> listeners_;
    Visit* visit_ = nullptr;
};

} // namespace quadrille::net
