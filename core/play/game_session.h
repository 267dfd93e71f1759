#pragma once

#include "core/play/local_game.h"

namespace quadrille {

/// The games of one tab, one after another: a controller, and whoever gives it its players and
/// takes the user's commands. That is the local game, unless a network game is attached.
class GameSession : public QObject {
    Q_OBJECT

public:
    GameSession(const GameKind& kind, GameSettings settings,
                std::uint64_t seed = Random::freshSeed());

    GameController& controller() { return controller_; }
    const GameController& controller() const { return controller_; }
    const Record& record() const { return controller_.record(); }
    const GameTree& tree() const { return controller_.tree(); }
    const GameKind& kind() const { return tree().kind(); }

    LocalGame& local() { return local_; }
    GameCommands& commands() { return network_ ? *network_ : local_; }

    bool isNetworked() const { return network_ != nullptr; }
    /// Attaches a network game, or detaches it with null.
    void setNetworkGame(GameCommands* network);

    /// Goes on from a saved game under a new id, which leaves the original's place in the archive.
    /// A remote player who has still to play becomes a human. No network game may be attached.
    void resumeCopyOf(Record record);
    /// The clocks of a local game stop while nobody can see it.
    void setOnShow(bool isOnShow);

signals:
    /// The available commands have changed, though the game has not.
    void commandsChanged();

private:
    void pauseLocalClock();

    GameController controller_;
    LocalGame local_;
    GameCommands* network_ = nullptr;
    bool isOnShow_ = true;
};

} // namespace quadrille
