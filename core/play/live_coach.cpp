#include "core/play/live_coach.h"

namespace quadrille {

LiveCoach::LiveCoach(GameTable& table) : table_(table) {
    connect(&table, &GameTable::changed, this, &LiveCoach::onGameChanged);
    onGameChanged();
}

bool LiveCoach::mayAdvise() const {
    return !table_.record().hasRemoteSeat() && !table_.match().isOver() &&
           !table_.match().position().isSettingUp() &&
           (table_.isHumanToMove() || table_.humanCount() == 0);
}

std::any LiveCoach::view() const {
    return position_->view(position_->toMove());
}

void LiveCoach::onGameChanged() {
    const Match& match = table_.match();
    const PositionPtr present = mayAdvise() ? match.pointerAfter(match.steps().size()) : nullptr;
    if (std::exchange(position_, present) == present)
        return;
    hinting_.cancel();
    hint_.reset();
    refreshOverlay();
}

void LiveCoach::askForHint() {
    if (!canHint() || isFindingHint())
        return;
    hinting_.start([ask = table_.kind().coach.hint,
                    seen = view()](const std::stop_token& stop) { return ask(seen, stop); },
                   [this](Hint found) {
                       table_.markAssisted();
                       hint_ = std::move(found);
                       emit changed();
                   });
    emit changed();
}

void LiveCoach::setOverlayShown(bool shown) {
    showsOverlay_ = shown;
    refreshOverlay();
}

void LiveCoach::refreshOverlay() {
    charting_.cancel();
    overlay_.clear();
    if (showsOverlay_ && position_)
        charting_.start([ask = table_.kind().coach.overlay,
                         seen = view()](const std::stop_token& stop) { return ask(seen, stop); },
                        [this](BoardMarks found) {
                            // Left on from the last game, it has told nothing yet.
                            if (!table_.match().steps().empty())
                                table_.markAssisted();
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
