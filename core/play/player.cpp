#include "core/play/player.h"

namespace quadrille {

void Player::requestMove(const GameTree& tree) {
    stop();
    position_ = tree.currentPosition();
    sinceRequest_.start();
    onRequest(tree);
}

void Player::stop() {
    position_.reset();
    onStop();
}

void Player::answer(const std::string& move, std::optional<std::chrono::milliseconds> time) {
    position_.reset();
    emit moveChosen(move, time.value_or(std::chrono::milliseconds(sinceRequest_.elapsed())));
}

void Player::forfeit(const Text& reason) {
    position_.reset();
    emit forfeited(reason);
}

Status Player::answerIfLegal(std::string_view move, std::optional<std::chrono::milliseconds> time) {
    const auto next = position_->play(move);
    if (!next)
        return next.error();
    answer(next->move, time);
    return success;
}

} // namespace quadrille
