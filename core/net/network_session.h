#pragma once

#include "core/net/connection.h"
#include "core/net/discovery.h"
#include "core/net/saved_game.h"
#include "core/play/tables.h"
#include "core/storage/data_folder.h"

#include <QJsonArray>
#include <QPointer>

class QTcpServer;

namespace quadrille::net {

/// Links one remote table to its peer, as the host or the guest, and adds it to the tables. No
/// socket is open until it is asked to host or to join, or to resume a table that was.
///
/// It gives the game and the chat each event once and in order, through lost connections and
/// restarts: events are numbered, and saved before they are sent.
class NetworkSession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Closed, Waiting, Connecting, Connected, Interrupted };

    NetworkSession(DataFolder& folder, Tables& tables, GameList games);
    ~NetworkSession() override;

    const DiscoveryScope& discoveryScope() const { return discoveryScope_; }
    void setDiscoveryScope(const DiscoveryScope& discoveryScope) {
        discoveryScope_ = discoveryScope;
    }

    /// Takes up the table that the last run left, if any.
    void resume();
    /// Offers that game, unless the last run left an unfinished one of its kind. With an address of
    /// its own it announces nothing. A failure changes nothing.
    Status host(const GameTree& empty, const Endpoint& endpoint, const PlayerInfo& person,
                const MatchTerms& terms = {});
    /// A guest who has lost the host keeps the seat, in case it is the same host at a new address.
    void join(const Endpoint& endpoint, const PlayerInfo& person);
    bool hasLostItsHost() const { return state_ == State::Interrupted && !isHost_; }
    /// The host waits for another guest.
    void sendAway();
    void leave() { close(DisconnectReason::Left); }
    /// For the end of the program, once that is certain. An unfinished game is kept for the next
    /// run.
    void suspend();

    State state() const { return state_; }
    bool isHost() const { return isHost_; }
    const Endpoint& endpoint() const { return endpoint_; }
    QString peerAddress() const { return connection_ ? connection_->peerAddress() : QString(); }
    /// Why there is no connection, if something went wrong.
    const std::optional<Text>& problem() const { return problem_; }
    /// Null until a guest has heard from its host.
    RemoteTable* table() const { return table_; }
    Chat& chat() { return chat_; }

signals:
    void changed();
    /// The table has closed, and not at this side's wish.
    void closed(const quadrille::Text& reason);
    /// The guest's program has no clocks, so the table goes on without them.
    void clocksDropped();

private:
    /// What makes a table the same one after a restart.
    struct ResumeState {
        QString table = {};
        /// The guest's, which alone takes the seat back.
        QString key = {};
        int received = 0;
        /// The latest events of this side's, each with its number.
        QJsonArray sent = {};

        int sentCount() const { return sent.isEmpty() ? 0 : sent.last()["n"].toInt(); }
    };

    // network_session.cpp
    std::optional<SavedGame> savedGame() const;
    void restore(SavedGame game);
    void startGame(SavedGame game);
    /// A table that stays can still be looked at.
    void closeTable(bool stays);
    void queue(Message event);
    void enter(State state, std::optional<Text> problem = {});
    void close(std::optional<DisconnectReason> code, const std::optional<Text>& reason = {});
    void saveSoon();
    void save();
    void deliver(const QJsonArray& events);
    void attach(Connection* connection, int peerReceived);
    /// Whether a peer whose greeting lacks "column I" would take the moves for other squares.
    static bool needsColumnI(const GameTree& tree);
    bool canResumeFrom(int peerReceived) const;
    void onEvent(const Message& event);
    void refuse(Connection& connection, const Text& fault);
    void onConnectionEnded(const Text& reason, std::optional<DisconnectReason> code);
    void updateSecretDeadline();
    void closeForCheating();
    Message greeting(const char* type) const;

    // network_session_host.cpp
    Status listen(const Endpoint& endpoint);
    void listenAgain();
    void openTable(const GameTree& empty, const MatchTerms& terms);
    void acceptConnection(QTcpSocket* socket);
    void onHello(Connection* connection, const Message& hello);

    // network_session_guest.cpp
    void prepareSeat(const PlayerInfo& person);
    void connectToHost();
    void onWelcome(Connection* connection, const Message& welcome);
    Status acceptWelcome(const Message& welcome);

    DataFolder& folder_;
    Tables& tables_;
    GameList games_;
    DiscoveryScope discoveryScope_;
    /// What the last run left, until it is taken up or replaced.
    QJsonObject saved_;
    bool mayWrite_ = false;
    bool isSaveDue_ = false;

    State state_ = State::Closed;
    std::optional<Text> problem_;
    Endpoint endpoint_;
    PlayerInfo person_;
    ResumeState resume_;
    RemoteTable* table_ = nullptr;
    Chat chat_;
    QPointer<Connection> connection_;
    /// The events that the peer has, or that are on their way to it.
    int delivered_ = 0;
    /// How often the peer's next event has been refused.
    int refusals_ = 0;
    /// To be sent before any event, once the seating has been saved.
    std::optional<Message> firstMessage_;
    QTimer secretDeadline_;

    bool isHost_ = false;
    QTcpServer* server_ = nullptr;
    std::optional<DiscoveryBeacon> beacon_;
    /// For a guest to call again, or a host to try its port again.
    QTimer retryTimer_;
    /// Whether the guest will also take a seat at a table that it has not sat at.
    bool joinsAnyTable_ = false;
};

} // namespace quadrille::net
