#include "ui/pente/teach/board_page.h"

#include "ui/lines/stone_board.h"
#include "ui/lines/stone_sound.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace quadrille::ui {

BoardPage::BoardPage(GameTree tree, StoneBoard* board)
    : Page(board), board_(board), captures_(plainLabel("captures", this)), tree_(std::move(tree)) {
    setStyleVariant(*captures_, StyleVariant::Card);
    captures_->setMargin(8);
    panel().addWidget(captures_);
    connect(board, &BoardWidget::activated, this, &BoardPage::choose);
    refreshBoard();
}

void BoardPage::setTree(GameTree tree) {
    tree_ = std::move(tree);
    refreshBoard();
}

void BoardPage::goTo(NodeId node) {
    tree_.goTo(node);
    refreshBoard();
}

void BoardPage::refreshBoard() {
    state_ = tree_.position().viewOfMover<lines::State>();
    board_->setAccessibleName(tr("Board"));
    board_->setState(state_);
    board_->setMarks({});
    board_->animate(false);
    captures_->setVisible(state_.rules.hasCaptures());
    const int unit = state_.rules.capturesOnlyPairs() ? 2 : 1;
    captures_->setText((unit == 2 ? tr("Pairs captured, out of %1\nby White: %2, by Black: %3")
                                  : tr("Stones captured, out of %1\nby White: %2, by Black: %3"))
                           .arg(state_.rules.capturedStonesToWin / unit)
                           .arg(state_.captured.first / unit)
                           .arg(state_.captured.second / unit));
}

bool BoardPage::play(Cell point) {
    if (const Status played = tree_.play(tree_.position().formatCell(point)); !played) {
        refuse(translated(played.error()));
        return false;
    }
    refreshBoard();
    board_->animate(true);
    SoundPlayer::shared().play(stoneSound(!state_.justCaptured.empty()));
    return true;
}

void BoardPage::showPrompt(const PromptBar::Prompt& prompt) {
    promptBar().setPrompt(prompt);
    announce(prompt.spoken());
}

} // namespace quadrille::ui
