#include "ui/pente/study/study_page.h"

#include "core/game/match.h"
#include "ui/pente/pente_board.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace quadrille::ui {

StudyPage::StudyPage() : StudyPage(new PenteBoard(nullptr)) {}

StudyPage::StudyPage(PenteBoard* board)
    : Page(board), board_(board), captures_(plainLabel("captures", this)) {
    captures_->setProperty("card", true);
    captures_->setMargin(8);
    panel().addWidget(captures_);
    connect(board, &BoardWidget::activated, this, &StudyPage::choose);
    setState({});
}

void StudyPage::setState(lines::State state) {
    state_ = std::move(state);
    board_->setAccessibleName(tr("Pente board"));
    board_->setState(state_);
    board_->setMarks({});
    board_->animate(false);
    const int unit = state_.rules.capturesOnlyPairs() ? 2 : 1;
    captures_->setText((unit == 2 ? tr("Pairs captured, out of %1\nby White: %2, by Black: %3")
                                  : tr("Stones captured, out of %1\nby White: %2, by Black: %3"))
                           .arg(state_.rules.capturedStonesToWin / unit)
                           .arg(state_.captured.first / unit)
                           .arg(state_.captured.second / unit));
}

bool StudyPage::play(Cell point) {
    auto next = state_.outcome == Outcome::Undecided ? lines::play(state_, point) : gameIsOver();
    if (!next) {
        showPrompt({{}, translated(next.error()), PromptBar::Tone::Refusal});
        return false;
    }
    setState(std::move(*next));
    board_->animate(true);
    SoundPlayer::shared().play(state_.justCaptured.empty() ? Sound::Stone : Sound::Capture);
    return true;
}

void StudyPage::showPrompt(const PromptBar::Prompt& prompt) {
    promptBar().setPrompt(prompt);
    announce(prompt.spoken());
}

} // namespace quadrille::ui
