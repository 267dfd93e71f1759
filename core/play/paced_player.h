#pragma once

#include "core/play/player.h"

#include <QTimer>

namespace quadrille {

/// How quickly the computer's moves appear.
struct Pacing {
    static constexpr std::chrono::milliseconds defaultDelay{550};

    /// The least time that a computer takes to answer a human, who would miss a quicker move.
    std::chrono::milliseconds replyDelay = defaultDelay;
    /// The same between two computers.
    std::chrono::milliseconds watchDelay = defaultDelay;
    bool isBetweenComputers = false;
    bool isPaused = false;
    /// Lets one move through a pause, without delay.
    bool isStepping = false;
};

/// Wraps a computer player: holds its move back for the pacing's delay, and does not ask it during
/// a pause. The delay does not count towards the move's time.
class PacedPlayer : public Player {
public:
    /// The pacing is read at each request, and must outlive the player.
    PacedPlayer(std::unique_ptr<Player> player, Pacing& pacing);

    bool isThinking() const override { return player_->isThinking() || held_.has_value(); }

protected:
    void onRequest(const GameTree& tree) override;
    void onStop() override;

private:
    void answerIfDue();

    std::unique_ptr<Player> player_;
    Pacing& pacing_;
    QTimer delay_;
    std::optional<std::pair<std::string, std::chrono::milliseconds>> held_;
};

} // namespace quadrille
