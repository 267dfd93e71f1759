#pragma once

#include "core/base/result.h"

namespace quadrille {

/// What the person at this screen can ask of a game. A command that is not available does nothing.
class GameCommands {
public:
    virtual ~GameCommands() = default;

    virtual bool isHumanToMove() const = 0;
    /// Moves for the human whose turn it is.
    virtual Status play(std::string_view move) = 0;
    virtual bool canResign() const = 0;
    virtual void resign() = 0;
    /// The clock of the human whose turn it is has run out.
    virtual void loseOnTime() = 0;
    virtual bool canUndo() const = 0;
    virtual void undo() = 0;
    virtual bool canRedo() const = 0;
    virtual void redo() = 0;
    virtual bool canStartNewGame() const = 0;
    virtual void newGame() = 0;
};

} // namespace quadrille
