#pragma once

#include "core/net/message.h"
#include "core/net/remote_player.h"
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
    /// What the protocol must remember beside the record.
    struct State {
        SealedSecrets secrets = {};
        /// The human's move, while it waits for the peer's answer.
        std::string unansweredMove = {};
        PerSeat<bool> wantsRematch = {};
        std::optional<Seat> undoAsker = {};
    };

    RemoteTable(std::string id, Record record, State state);

    const State& state() const { return state_; }
    void setPeerName(const QString& name);
    /// The clocks run only while the peer is connected.
    void setConnected(bool isConnected);
    /// The game stays as it stands, to be looked at.
    void close();
    bool isClosed() const { return isClosed_; }

    /// A refused event changes nothing.
    Status receive(const Message& event);

    /// Set once the peer has been caught cheating, and has forfeited the game.
    const std::optional<Text>& cheating() const { return cheating_; }
    /// Whether the peer has still to show its secret.
    bool awaitsSecret() const;
    void forfeitPeer(const Text& reason);

    /// Whether the human can do nothing, or must first wait for an answer.
    bool isBusy() const { return isClosed_ || !state_.unansweredMove.empty() || hasAskedToUndo(); }
    bool hasAskedToUndo() const { return state_.undoAsker == own(); }
    bool isAskedToUndo() const { return state_.undoAsker == peer(); }
    void answerUndo(bool agrees);
    bool hasOfferedRematch() const { return state_.wantsRematch[own()]; }
    bool isOfferedRematch() const { return state_.wantsRematch[peer()]; }

    bool isHumanToMove() const override { return human_.isToMove() && !isBusy(); }
    Status play(std::string_view move) override;
    bool canResign() const override { return !isBusy() && !tree().isOver() && tree().ply() > 0; }
    void resign() override;
    void loseOnTime() override;
    bool canUndo() const override { return !isBusy() && !state_.undoAsker && undoTarget(own()); }
    /// Asks the peer.
    void undo() override;
    bool canStartNewGame() const override { return tree().isOver() && !isClosed_; }
    /// Offers a rematch.
    void newGame() override;
    bool allowsStudy() const override { return tree().isOver() || isClosed_; }

signals:
    /// Comes when the game is already in the state that follows the event.
    void eventMade(const quadrille::net::Message& event);
    void undoRefused();

private:
    Seat own() const { return *loneHuman(record().players); }
    Seat peer() const { return opponent(own()); }
    bool hasResigned() const { return tree().termination() && tree().currentNode().seat == own(); }
    bool movesNeedAnswers() const {
        return tree().kind().secrets && !tree().position().isSecretPhase();
    }
    std::optional<NodeId> undoTarget(Seat asker) const;

    void startGame(Record record);
    void send(const Message& event);
    void updateClock();
    void concede(Termination termination);
    void endAfter(std::size_t ply, Termination termination, Seat loser);
    void takeBack(Seat asker);
    void showSecretIfOver();
    void startRematchIfAgreed();

    Status onMove(const Message& event);
    Status onAnswer(const Message& event);
    Status onResignation(const Message& event);
    Status onReveal(const Message& event);
    Status onUndoRequest(const Message& event);
    Status onUndoAnswer(const Message& event);
    Status onRematch(const Message& event);

    State state_;
    std::optional<Text> cheating_;
    bool isConnected_ = false;
    bool isClosed_ = false;
    HumanPlayer human_;
    RemotePlayer remote_{state_.secrets};
};

} // namespace quadrille::net
