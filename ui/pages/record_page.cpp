#include "ui/pages/record_page.h"

#include "ui/pages/move_list.h"
#include "ui/pages/player_card.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"

#include <QBoxLayout>

namespace quadrille::ui {

RecordPage::RecordPage(const GameModule& module, GameTable& table)
    : RecordPage(module.createScene(table), table) {}

RecordPage::RecordPage(GameScene* scene, GameTable& table)
    : Page(scene), table_(table), scene_(scene),
      cards_{new PlayerCard(*scene, true, this), new PlayerCard(*scene, false, this)},
      moveList_(new MoveList(*scene, this)) {
    for (PlayerCard* card : cards_)
        panel().addWidget(card);
    panel().addWidget(moveList_, 1);
    connect(moveList_, &MoveList::nodeRequested, this, &RecordPage::browseTo);
}

void RecordPage::browseBy(int steps) {
    const auto wanted = static_cast<std::ptrdiff_t>(shownSteps_) + steps;
    browseTo(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(table_.match().steps())));
}

void RecordPage::showPosition(std::size_t stepCount, bool animated) {
    shownSteps_ = stepCount;
    scene_->showPosition(stepCount,
                         animated && !table_.match().steps()[stepCount - 1].isDeclaration());
    for (PlayerCard* card : cards_)
        card->refresh();
    moveList_->refresh();
}

QString RecordPage::tellStep(std::size_t index) const {
    const Match::Step& step = table_.match().steps()[index];
    if (step.agreesDraw)
        return tr("Draw agreed.");
    return tr("%1: %2").arg(playerName(table_.record(), step.side),
                            step.isDeclaration() ? tr("resignation.") : scene_->spokenMove(index));
}

void RecordPage::playSoundOf(std::size_t index) const {
    const Match& match = table_.match();
    if (!isVisible() || match.positionAfter(index).isSettingUp())
        return;
    if (!match.steps()[index].isDeclaration())
        SoundPlayer::shared().play(scene_->soundOf(index));
    if (match.isOver() && index + 1 == match.steps().size())
        SoundPlayer::shared().play(banner().tone == PromptBar::Tone::Victory ? Sound::Win
                                                                             : Sound::End);
}

bool RecordPage::hasSealedMove() const {
    return std::ranges::count(table_.match().steps(), sealedMove, &Match::Step::move) > 0;
}

PromptBar::Action RecordPage::reviewAction() {
    return {tr("Review"), [this] { emit reviewRequested(); }};
}

PromptBar::Prompt RecordPage::banner() const {
    const Record& record = table_.record();
    PromptBar::Prompt banner{tr("A draw"), {}, PromptBar::Tone::Banner};
    const auto side = winner(record.match.outcome());
    if (side && table_.humanCount() == 1 && !table_.seat(*side).isRemote())
        banner.headline = table_.seat(*side).isHuman() ? tr("You win!") : tr("The computer wins");
    else if (side)
        banner.headline = tr("%1 wins").arg(playerName(record, *side));
    if (side && table_.seat(*side).isHuman())
        banner.tone = PromptBar::Tone::Victory;
    if (record.match.endedByDeclaration())
        banner.detail = side ? tr("By resignation.") : tr("By agreement.");
    else
        banner.detail = scene_->ending();
    if (side && table_.seat(*side).isRemote() && !table_.isLinked() && hasSealedMove())
        banner.detail += ' ' + tr("Unchecked: the winner's fleet was never shown.");
    if (record.assisted)
        banner.detail += ' ' + tr("Assisted game.");
    return banner;
}

} // namespace quadrille::ui
