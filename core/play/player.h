#pragma once

#include "core/game/game_tree.h"

#include <QElapsedTimer>
#include <QObject>

namespace quadrille {

/// Whoever makes the moves of one seat. It answers a request once, later, with a signal, unless
/// it is stopped first.
class Player : public QObject {
    Q_OBJECT

public:
    /// Asks for a move at the tree's current node. It replaces any earlier request.
    void requestMove(const GameTree& tree);
    void stop();
    /// Whether a request awaits its answer.
    bool isToMove() const { return position_ != nullptr; }
    /// Whether this machine is working on the answer.
    virtual bool isThinking() const { return false; }

signals:
    void moveChosen(const std::string& move, std::chrono::milliseconds time);
    /// Takes the place of a move.
    void forfeited(const quadrille::Text& reason);

protected:
    /// Must not answer before it returns. The tree is valid only during the call.
    virtual void onRequest(const GameTree& /*tree*/) {}
    virtual void onStop() {}

    /// Only while the player is to move.
    const Position& position() const { return *position_; }
    /// `time` is the time since the request, unless it is given.
    void answer(const std::string& move, std::optional<std::chrono::milliseconds> time = {});
    void forfeit(const Text& reason);
    /// After an illegal move, the request stays open.
    Status answerIfLegal(std::string_view move, std::optional<std::chrono::milliseconds> time = {});

private:
    PositionPtr position_;
    QElapsedTimer sinceRequest_;
};

/// A person at this screen.
class HumanPlayer : public Player {
public:
    Status play(std::string_view move) {
        return isToMove() ? answerIfLegal(move) : phrase("Game", "It is not your turn.");
    }
};

} // namespace quadrille
