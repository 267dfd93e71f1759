#pragma once

#include "core/base/result.h"
#include "core/game/strategy.h"

namespace quadrille {

class Position;

/// Quadrille's side of a game's engine protocol, for one run of someone else's program. It makes
/// and reads text, and knows nothing of processes.
class EngineClient {
public:
    struct Step {
        /// Whole lines for the engine.
        std::string send = {};
        /// The engine's move, once it has been given. It need not be legal.
        std::optional<std::string> move = {};
    };

    virtual ~EngineClient() = default;

    /// If not, the program must be started afresh for that position.
    virtual bool canReach(const Position& position) const = 0;
    virtual Step requestMove(const Position& position, std::chrono::milliseconds time) = 0;
    /// Takes a trimmed line while a move is awaited. An error forfeits the game.
    virtual Result<Step> readLine(std::string_view line) = 0;
    /// How long to leave the program alone after its move.
    virtual std::chrono::milliseconds pauseAfterMove() const { return {}; }
    /// Forgets all that the program was told, since it is about to be started afresh.
    virtual void restart() = 0;
    /// After a failure: whether it came from an optional command, which is then no longer used.
    virtual bool dropOptionalCommand() { return false; }
    virtual std::string quitCommand() const = 0;
};

} // namespace quadrille
