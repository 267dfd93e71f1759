#include "core/play/live_coach.h"

namespace quadrille {

LiveCoach::LiveCoach(LocalTable& table) : table_(table) {
    connect(&table.controller(), &GameController::changed, this, &LiveCoach::followGame);
    followGame();
}

bool LiveCoach::mayAdvise() const {
    const Record& record = table_.record();
    if (record.humanCount() == 2 && record.hintsFor == opponent(record.tree.position().toMove()))
        return false;
    return !table_.tree().isOver() && !table_.tree().position().isSecretPhase() &&
           (table_.isHumanToMove() || table_.record().humanCount() == 0);
}

void LiveCoach::followGame() {
    const PositionPtr present = mayAdvise() ? table_.tree().currentPosition() : nullptr;
    if (std::exchange(position_, present) == present)
        return;
    hintTask_.cancel();
    hint_.reset();
    refreshOverlay();
}

void LiveCoach::askForHint() {
    if (!canHint() || isFindingHint())
        return;
    hintTask_.start([ask = table_.kind().hint, position = position_](
                        const std::stop_token& stop) { return ask(*position, stop); },
                    [this](Hint found) {
                        table_.controller().noteHelp(Help::Hint);
                        hint_ = std::move(found);
                        emit changed();
                    });
    emit changed();
}

void LiveCoach::setOverlayShown(bool shown) {
    if (std::exchange(showsOverlay_, shown) != shown)
        refreshOverlay();
}

void LiveCoach::refreshOverlay() {
    overlayTask_.cancel();
    overlay_.clear();
    if (showsOverlay_ && position_)
        overlayTask_.start([ask = table_.kind().overlay, position = position_](
                               const std::stop_token& stop) { return ask(*position, stop); },
                           [this](BoardMarks found) {
                               table_.controller().noteHelp(Help::Overlay);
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
