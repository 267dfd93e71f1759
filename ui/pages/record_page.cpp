#include "ui/pages/record_page.h"

#include "ui/sound/sound_player.h"

namespace quadrille::ui {

RecordPage::RecordPage(const GameModule& module, Record record)
    : RecordPage(module.createScene(std::move(record))) {}

bool RecordPage::isStageCramped(QSize withPanel, QSize withoutPanel) const {
    const int board = scene_->boardWidthIn(withPanel);
    return board < 19 * fontMetrics().height() && scene_->boardWidthIn(withoutPanel) > 1.15 * board;
}

void RecordPage::playSoundOf(NodeId id) const {
    if (!isVisible() || tree().positionBefore(id)->isSecretPhase())
        return;
    if (!tree().node(id).termination)
        SoundPlayer::shared().play(scene_->soundOf(id));
    if (const Outcome outcome = tree().node(id).outcome; outcome != Outcome::Undecided) {
        const bool humanWon = winner(outcome) && record().players[*winner(outcome)].isHuman();
        SoundPlayer::shared().play(humanWon ? winSound() : endSound());
    } else if (const auto news = tree().node(id).termination ? std::nullopt : scene_->newsAt(id)) {
        SoundPlayer::shared().play(newsSound(news->isGood));
    }
}

} // namespace quadrille::ui
