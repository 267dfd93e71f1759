#include "core/play/live_coach.h"

namespace quadrille {

LiveCoach::LiveCoach(GameSession& session) : session_(session) {
    connect(&session.controller(), &GameController::changed, this, &LiveCoach::onGameChanged);
    onGameChanged();
}

bool LiveCoach::mayAdvise() const {
    return !session_.record().hasRemotePlayer() && !session_.tree().isOver() &&
           !session_.tree().position().isSecretPhase() &&
           (session_.commands().isHumanToMove() || session_.record().humanCount() == 0);
}

void LiveCoach::onGameChanged() {
    const PositionPtr present = mayAdvise() ? session_.tree().currentPosition() : nullptr;
    if (std::exchange(position_, present) == present)
        return;
    hintTask_.cancel();
    hint_.reset();
    refreshOverlay();
}

void LiveCoach::askForHint() {
    if (!canHint() || isFindingHint())
        return;
    hintTask_.start([ask = session_.kind().hint, position = position_](
                        const std::stop_token& stop) { return ask(*position, stop); },
                    [this](Hint found) {
                        session_.controller().noteHelp(Help::Hint);
                        hint_ = std::move(found);
                        emit changed();
                    });
    emit changed();
}

void LiveCoach::setOverlayShown(bool shown) {
    if (std::exchange(showsOverlay_, shown) == shown)
        return;
    refreshOverlay();
    emit overlayToggled(shown);
}

void LiveCoach::refreshOverlay() {
    overlayTask_.cancel();
    overlay_.clear();
    if (showsOverlay_ && position_)
        overlayTask_.start([ask = session_.kind().overlay, position = position_](
                               const std::stop_token& stop) { return ask(*position, stop); },
                           [this](BoardMarks found) {
                               session_.controller().noteHelp(Help::Study);
                               overlay_ = std::move(found);
                               emit changed();
                           });
    emit changed();
}

BoardMarks LiveCoach::marks() const {
    BoardMarks marks = overlay_;
    if (hint_)
        marks.insert(marks.end(), hint_->marks.begin(), hint_->marks.end());
    return marks;
}

} // namespace quadrille
