#include "core/play/paced_player.h"

#include <utility>

namespace quadrille {

PacedPlayer::PacedPlayer(std::unique_ptr<Player> player, Pacing& pacing)
    : player_(std::move(player)), pacing_(pacing) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &PacedPlayer::answerIfDue);
    connect(player_.get(), &Player::forfeited, this, &PacedPlayer::forfeit);
    connect(player_.get(), &Player::moveChosen, this,
            [this](const std::string& move, std::chrono::milliseconds time) {
                held_.emplace(move, time);
                answerIfDue();
            });
}

void PacedPlayer::onRequest(const GameTree& tree) {
    if (pacing_.isPaused && !pacing_.isStepping)
        return;
    if (!pacing_.isStepping && !tree.position().isSecretPhase())
        delay_.start(pacing_.isBetweenComputers ? pacing_.watchDelay : pacing_.replyDelay);
    player_->requestMove(tree);
}

void PacedPlayer::onStop() {
    player_->stop();
    delay_.stop();
    held_.reset();
}

void PacedPlayer::answerIfDue() {
    if (!held_ || delay_.isActive())
        return;
    pacing_.isStepping = false;
    const auto [move, time] = *std::exchange(held_, std::nullopt);
    answer(move, time);
}

} // namespace quadrille
