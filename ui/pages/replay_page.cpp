#include "ui/pages/replay_page.h"

#include <QPushButton>

namespace quadrille::ui {

ReplayPage::ReplayPage(const GameModule& module, Record record)
    : RecordPage(module, *new GameTable(std::move(record))),
      previous_(createButton(
          "previous", [this] { browseBy(-1); }, true)),
      play_(createButton(
          "playBack", [this] { togglePlaying(); }, true)),
      next_(createButton("next", [this] { browseBy(1); }, true)) {
    addRow({previous_, play_, next_});
    addBackButton();
    // Adopted last, so that it outlives the widgets that show it.
    table().setParent(this);
    player_.setInterval(800);
    connect(&player_, &QTimer::timeout, this, [this] { goTo(shownSteps() + 1); });
    connect(&scene(), &GameScene::currentPositionRequested, this, [this] { browseBy(1); });
    showPosition(0, false);
    ReplayPage::comment();
    refreshControls();
}

void ReplayPage::browseTo(std::size_t stepCount) {
    player_.stop();
    goTo(stepCount);
}

void ReplayPage::goTo(std::size_t stepCount) {
    const bool isNext = stepCount == shownSteps() + 1;
    if (stepCount == lastStep())
        player_.stop();
    showPosition(stepCount, isNext);
    comment();
    refreshControls();
    if (isNext)
        playSoundOf(stepCount - 1);
    announce(promptBar().prompt().spoken());
}

void ReplayPage::togglePlaying() {
    if (player_.isActive()) {
        player_.stop();
        refreshControls();
    } else if (lastStep() > 0) {
        player_.start();
        goTo(shownSteps() == lastStep() ? 0 : shownSteps() + 1);
    }
}

void ReplayPage::hideEvent(QHideEvent* event) {
    if (player_.isActive())
        togglePlaying();
    RecordPage::hideEvent(event);
}

void ReplayPage::refresh() {
    showPosition(shownSteps(), false);
    comment();
    refreshControls();
}

void ReplayPage::comment() {
    const std::size_t shown = shownSteps();
    PromptBar::Prompt prompt{tr("Replay"), tr("Press Autoplay, or step through the moves.")};
    if (shown == lastStep() && table().match().isOver())
        prompt = banner();
    else if (shown > 0)
        prompt = {tr("Move %1 of %2").arg(shown).arg(lastStep()), tellStep(shown - 1)};
    prompt.actions[1] = reviewAction();
    promptBar().setPrompt(prompt);
}

void ReplayPage::refreshControls() {
    previous_->setText("←");
    previous_->setAccessibleName(tr("Previous move"));
    next_->setText("→");
    next_->setAccessibleName(tr("Next move"));
    play_->setText(player_.isActive() ? tr("Pause") : tr("Autoplay"));
}

} // namespace quadrille::ui
