#pragma once

#include "core/base/result.h"

namespace quadrille {

/// What stands behind a remote seat. While a table has one, it passes on all that the human asks
/// for, and the relay alone changes the game.
class Relay {
public:
    virtual ~Relay() = default;

    /// Whether the human must wait for an answer before doing anything else.
    virtual bool isBusy() const = 0;
    virtual Status play(std::string_view move) = 0;
    virtual void resign() = 0;
    virtual bool canAskToUndo() const = 0;
    virtual void askToUndo() = 0;
    virtual void askForRematch() = 0;
    /// Another game is taking the table.
    virtual void leave() = 0;
};

} // namespace quadrille
