#include "ui/pages/replay_page.h"

#include <QPushButton>

namespace quadrille::ui {

ReplayPage::ReplayPage(const GameModule& module, Record record)
    : RecordPage(module, std::move(record)), previous_(createButton(
                                                 "previous", [this] { browseBy(-1); }, true)),
      play_(createButton(
          "playBack", [this] { toggleAutoplay(); }, true)),
      next_(createButton("next", [this] { browseBy(1); }, true)) {
    addRow({previous_, play_, next_});
    addBackButton();

    autoplay_.setInterval(800);
    connect(&autoplay_, &QTimer::timeout, this, [this] { goTo(tree().nodeAt(cursorPly() + 1)); });
    connect(&scene(), &GameScene::moveChosen, this, [this] { browseBy(1); });
    showNode(NodeId::Root, false);
    ReplayPage::refreshPrompt();
    refreshControls();
}

void ReplayPage::browseTo(NodeId node) {
    autoplay_.stop();
    goTo(node);
}

void ReplayPage::goTo(NodeId node) {
    const bool isNext = tree().node(node).ply == cursorPly() + 1;
    if (node == tree().current())
        autoplay_.stop();
    showNode(node, isNext);
    refreshPrompt();
    refreshControls();
    if (isNext)
        playSoundOf(node);
    announce(promptBar().prompt().spoken());
}

void ReplayPage::toggleAutoplay() {
    if (autoplay_.isActive()) {
        autoplay_.stop();
        refreshControls();
    } else if (tree().ply() > 0) {
        autoplay_.start();
        goTo(tree().nodeAt(shownNode() == tree().current() ? 0 : cursorPly() + 1));
    }
}

void ReplayPage::hideEvent(QHideEvent* event) {
    if (autoplay_.isActive())
        toggleAutoplay();
    RecordPage::hideEvent(event);
}

void ReplayPage::refresh() {
    showNode(shownNode(), false);
    refreshPrompt();
    refreshControls();
}

void ReplayPage::refreshPrompt() {
    PromptBar::Prompt prompt{tr("Replay"), tr("Press Autoplay, or step through the moves.")};
    if (shownNode() == tree().current() && tree().isOver())
        prompt = resultPrompt();
    else if (shownNode() != NodeId::Root)
        prompt = {tr("Move %1 of %2").arg(cursorPly()).arg(tree().ply()),
                  describeNode(shownNode())};
    prompt.detail = (prompt.detail + ' ' + comment()).trimmed();
    prompt.actions[1] = reviewAction();
    promptBar().setPrompt(prompt);
    scene().showMarks({});
}

void ReplayPage::refreshControls() {
    previous_->setText("←");
    previous_->setAccessibleName(tr("Previous move"));
    next_->setText("→");
    next_->setAccessibleName(tr("Next move"));
    play_->setText(autoplay_.isActive() ? tr("Pause") : tr("Autoplay"));
}

} // namespace quadrille::ui
