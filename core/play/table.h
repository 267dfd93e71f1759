#pragma once

#include "core/play/game_controller.h"

namespace quadrille {

/// A game in progress, and the ones that follow it between the same players. A table is local or
/// remote for life, and keeps to one kind of game. A command that is not available does nothing.
class Table : public QObject {
    Q_OBJECT

public:
    /// It stays the same from one run to the next, and names the table's file.
    const std::string& id() const { return id_; }
    GameController& controller() { return controller_; }
    const GameController& controller() const { return controller_; }
    const Record& record() const { return controller_.record(); }
    const GameTree& tree() const { return controller_.tree(); }
    const GameKind& kind() const { return tree().kind(); }

    virtual bool isHumanToMove() const = 0;
    /// Moves for the human whose turn it is.
    virtual Status play(std::string_view move) = 0;
    virtual bool canResign() const = 0;
    virtual void resign() = 0;
    /// The clock of the human whose turn it is has run out.
    virtual void loseOnTime() = 0;
    virtual bool canUndo() const = 0;
    virtual void undo() = 0;
    virtual bool canStartNewGame() const = 0;
    virtual void newGame() = 0;
    /// Whether the engine and the library may be consulted about this game.
    virtual bool allowsStudy() const = 0;

signals:
    /// The available commands have changed, though the game has not.
    void commandsChanged();
    /// Nothing more will be played here.
    void closed();

protected:
    Table(std::string id, const GameKind& kind);

private:
    std::string id_;
    GameController controller_;
};

} // namespace quadrille
