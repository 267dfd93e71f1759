#include "ui/common/game_page.h"

#include "ui/common/move_list.h"
#include "ui/common/player_card.h"
#include "ui/common/watch_controls.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QEvent>
#include <QGridLayout>

namespace quadrille::ui {

GamePage::GamePage(const GameModule& module, GameTable& table, QWidget* parent)
    : QWidget(parent), table_(table), scene_(module.createScene(table)),
      promptBar_(new PromptBar(this)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setHorizontalSpacing(14);
    layout->setVerticalSpacing(4);
    layout->addWidget(promptBar_, 0, 0);
    layout->addWidget(scene_, 1, 0);
    layout->addWidget(createSidePanel(), 0, 1, 2, 1);
    setFocusProxy(scene_);

    connect(&table_, &GameTable::moved, this, [this] { justMoved_ = true; });
    connect(&table_, &GameTable::changed, this, &GamePage::followTable);
    connect(scene_, &GameScene::instructionChanged, this, &GamePage::refreshPrompt);
    connect(scene_, &GameScene::presentWanted, this, &GamePage::followTable);
    connect(scene_, &GameScene::refused, this, [this](const QString& reason) {
        if (!table_.match().isOver())
            promptBar_->say({{}, reason, PromptBar::Tone::Refusal});
    });
    connect(moveList_, &MoveList::positionWanted, this, &GamePage::browseTo);
    connect(promptBar_, &PromptBar::actionChosen, this, [this] {
        if (browsed_)
            followTable();
        else
            table_.newGame();
        setFocus();
    });
    refresh(false);
}

QWidget* GamePage::createSidePanel() {
    auto* panel = new QWidget(this);
    panel->setFixedWidth(std::max(250, 33 * fontMetrics().horizontalAdvance('x')));
    cards_ = {new PlayerCard(*scene_, true, panel), new PlayerCard(*scene_, false, panel)};
    moveList_ = new MoveList(*scene_, panel);
    watchControls_ = new WatchControls(table_, panel);

    const auto button = [&](const QString& name, void (GameTable::*command)()) {
        QPushButton* created = pageButton(name, panel);
        connect(created, &QPushButton::clicked, this, [this, command] {
            (table_.*command)();
            setFocus();
        });
        return created;
    };
    undo_ = button("undo", &GameTable::undo);
    redo_ = button("redo", &GameTable::redo);
    newGame_ = button("newGame", &GameTable::newGame);
    resign_ = button("resign", &GameTable::resign);

    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    for (PlayerCard* card : cards_)
        layout->addWidget(card);
    layout->addWidget(moveList_, 1);
    layout->addWidget(watchControls_);
    for (const auto& [left, right] : {std::pair{undo_, redo_}, {newGame_, resign_}}) {
        auto* row = new QHBoxLayout;
        row->addWidget(left);
        row->addWidget(right);
        layout->addLayout(row);
    }
    return panel;
}

// A computer's move does not pull someone away from the position that they are looking at.
void GamePage::followTable() {
    const bool moved = std::exchange(justMoved_, false);
    if (!moved || table_.match().isOver())
        browsed_.reset();
    refresh(moved && !browsed_ && !table_.match().endedByResignation());
}

void GamePage::browseBy(int steps) {
    const auto wanted = static_cast<std::ptrdiff_t>(scene_->shownSteps()) + steps;
    browseTo(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(table_.match().steps())));
}

void GamePage::browseTo(std::size_t stepCount) {
    browsed_ = stepCount < table_.match().steps().size() ? std::optional(stepCount) : std::nullopt;
    refresh(false);
}

void GamePage::refresh(bool animated) {
    scene_->showPosition(browsed_.value_or(table_.match().steps().size()), animated);
    for (PlayerCard* card : cards_)
        card->refresh();
    moveList_->refresh();
    watchControls_->refresh();
    refreshPrompt();

    newGame_->setText(tr("New game"));
    undo_->setText(tr("Undo"));
    redo_->setText(tr("Redo"));
    resign_->setText(tr("Resign"));
    undo_->setEnabled(table_.canUndo());
    redo_->setEnabled(table_.canRedo());
    resign_->setEnabled(table_.canResign());
}

void GamePage::refreshPrompt() {
    promptBar_->say(prompt());
}

PromptBar::Prompt GamePage::prompt() const {
    if (browsed_)
        return {tr("Looking back"),
                *browsed_ == 0 ? tr("Before the first move.")
                               : tr("Last move shown: %1").arg(scene_->describeMove(*browsed_ - 1)),
                PromptBar::Tone::Plain, tr("Back to the game")};
    if (table_.match().isOver())
        return banner();
    const Side side = table_.match().position().toMove();
    const QString name = playerName(table_.record(), side);
    if (table_.isHumanToMove())
        return {isLoneHuman(table_.record(), side) ? tr("Your turn") : tr("%1 to play").arg(name),
                scene_->instruction()};
    if (table_.isThinking())
        return {table_.humanCount() == 1 ? tr("The computer is thinking…")
                                         : tr("%1 is thinking…").arg(name)};
    return {tr("Paused"), tr("Press Play to go on, or Step for one move.")};
}

PromptBar::Prompt GamePage::banner() const {
    const Record& record = table_.record();
    PromptBar::Prompt banner{tr("A draw"), {}, PromptBar::Tone::Banner, tr("Rematch")};
    const auto side = winner(record.match.outcome());
    if (side && table_.humanCount() == 1)
        banner.headline = table_.seat(*side).isHuman() ? tr("You win!") : tr("The computer wins");
    else if (side)
        banner.headline = tr("%1 wins").arg(playerName(record, *side));
    banner.detail = record.match.endedByResignation() ? tr("By resignation.") : scene_->ending();
    if (record.assisted)
        banner.detail += ' ' + tr("Assisted game.");
    return banner;
}

void GamePage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        refresh(false);
    QWidget::changeEvent(event);
}

} // namespace quadrille::ui
