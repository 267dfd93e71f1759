#include "core/play/adviser.h"

namespace quadrille {

Adviser::Adviser(GameTable& table) : table_(table) {
    connect(&table, &GameTable::changed, this, &Adviser::followTable);
    followTable();
}

bool Adviser::mayAdvise() const {
    return !table_.record().hasRemoteSeat() && !table_.match().isOver() &&
           !table_.match().position().isSettingUp() &&
           (table_.isHumanToMove() || table_.humanCount() == 0);
}

std::any Adviser::view() const {
    return position_->view(position_->toMove());
}

void Adviser::followTable() {
    const Match& match = table_.match();
    const PositionPtr present = mayAdvise() ? match.pointerAfter(match.steps().size()) : nullptr;
    if (std::exchange(position_, present) == present)
        return;
    hinting_.cancel();
    hint_.reset();
    refreshOverlay();
}

void Adviser::askForHint() {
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

void Adviser::setOverlayShown(bool shown) {
    showsOverlay_ = shown;
    refreshOverlay();
}

void Adviser::refreshOverlay() {
    charting_.cancel();
    overlay_.clear();
    if (showsOverlay_ && position_)
        charting_.start([ask = table_.kind().coach.overlay,
                         seen = view()](const std::stop_token& stop) { return ask(seen, stop); },
                        [this](Notes found) {
                            // Left on from the last game, it has told nothing yet.
                            if (!table_.match().steps().empty())
                                table_.markAssisted();
                            overlay_ = std::move(found);
                            emit changed();
                        });
    emit changed();
}

Notes Adviser::notes() const {
    Notes notes = overlay_;
    if (hint_)
        notes.insert(notes.end(), hint_->notes.begin(), hint_->notes.end());
    return notes;
}

} // namespace quadrille
