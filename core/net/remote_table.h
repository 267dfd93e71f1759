#pragma once

#include "core/net/protocol/event.h"
#include "core/net/remote_clock.h"
#include "core/net/remote_player.h"
#include "core/net/sealing.h"
#include "core/play/table.h"

namespace quadrille::net {

/// A game without a move between the human on one seat and a remote player on the other.
Record networkRecord(const GameTree& empty, Seat own, const PlayerInfo& person,
                     const std::string& peerName, const MatchTerms& terms = {});

/// This side of a table whose other player is on the network. It turns the human's commands into
/// events, and checks the peer's events against the rules. It must get each of those once and in
/// order, but they can cross its own on the way.
class RemoteTable : public Table {
    Q_OBJECT

public:
    /// What the protocol must remember of one game, beside the record.
    struct State {
        SealedSecrets secrets = {};
        /// The human's move, while it waits for the peer's answer.
        std::string unansweredMove = {};
        PerSeat<std::optional<event::Rematch>> offers = {};
        std::optional<Seat> undoAsker = {};
        /// Whether the game was ended by its winner, and not by its loser.
        bool isClaimed = false;
        RemoteClock::Absence absence = {};
    };

    /// `games` are those that the players may go on to. No clock runs until the peer is seated.
    RemoteTable(std::string id, Record record, State state, GameList games, bool isPeerSeated);

    const State& state() const { return state_; }
    Seat own() const { return *loneHuman(record().players); }
    Seat peer() const { return opponent(own()); }
    RemoteClock& clock() { return clock_; }
    void seatPeer(const QString& name);
    /// The game stays as it stands, to be looked at.
    void close();
    bool isClosed() const { return isClosed_; }

    /// A refused event changes nothing.
    Status receive(const Event& event);

    /// Set once the peer has been caught cheating, and has forfeited the game.
    const std::optional<Text>& cheating() const { return cheating_; }
    /// Whether the peer has still to make its secret move. Both sides make theirs at once.
    bool awaitsSeal() const { return kind().secrets && state_.secrets.peersSeal.isEmpty(); }
    /// Whether the peer has still to show it.
    bool awaitsSecret() const;

    /// Whether the human can do nothing, or must first wait for an answer.
    bool isBusy() const { return isClosed_ || !state_.unansweredMove.empty() || hasAskedToUndo(); }
    bool hasAskedToUndo() const { return state_.undoAsker == own(); }
    bool isAskedToUndo() const { return state_.undoAsker == peer(); }
    void answerUndo(bool agrees);
    bool canClaim() const { return clock_.canClaim(); }
    /// Wins on time against a peer who has stayed away.
    void claim();

    const std::optional<event::Rematch>& ownOffer() const { return state_.offers[own()]; }
    const std::optional<event::Rematch>& peersOffer() const { return state_.offers[peer()]; }
    /// Offers that game as the next one, whatever the peer has offered.
    void offer(const GameSetup& setup);

    bool isHumanToMove() const override;
    Status play(std::string_view move) override;
    bool canResign() const override;
    void resign() override;
    void loseOnTime() override;
    bool canUndo() const override { return !isBusy() && !state_.undoAsker && undoTarget(own()); }
    /// Asks the peer.
    void undo() override;
    bool canStartNewGame() const override { return tree().isOver() && !isBusy() && !ownOffer(); }
    /// Accepts the peer's offer, or else offers a rematch.
    void newGame() override;
    bool allowsStudy() const override { return tree().isOver() || isClosed_; }

signals:
    /// Comes when the game is already in the state that follows the event.
    void eventMade(const quadrille::net::Event& event);
    void undoRefused();
    /// The players have agreed on a game of another kind, which needs a table of its own.
    void outgrown(const quadrille::Record& next);

private:
    /// Whether an event of this side's has ended the game, so that the peer's may have crossed it.
    bool hasEndedIt() const;
    bool movesNeedAnswers() const { return kind().secrets && !tree().position().isSecretPhase(); }
    std::optional<NodeId> undoTarget(Seat asker) const;
    RemoteClock::Turn clockTurn() const;

    void startGame(Record record);
    void send(const Event& event);
    Status playSecret(std::string_view move);
    void concede(Termination termination);
    void endAfter(std::size_t ply, Termination termination, Seat loser);
    void takeEnding(int afterPly, Termination termination, Seat loser);
    void forfeitPeer(const Text& reason);
    void showSecretIfOver();
    void makeOffer(const event::Rematch& offer);
    void startNextGameIfAgreed();

    Status on(const event::Move& move);
    Status on(const event::Answer& answer);
    Status on(const event::Resignation& resignation);
    Status on(const event::Claim& claim);
    Status on(const event::Reveal& reveal);
    Status on(const event::UndoRequest& request);
    Status on(const event::UndoAnswer& answer);
    Status on(const event::Rematch& offer);
    /// The other events are not about the game.
    static Status on(const auto& /*event*/) { return malformed(); }

    State state_;
    GameList games_;
    bool isPeerSeated_;
    bool isClosed_ = false;
    std::optional<Text> cheating_;
    HumanPlayer human_;
    RemotePlayer remote_;
    RemoteClock clock_{controller(), state_.absence};
};

} // namespace quadrille::net
