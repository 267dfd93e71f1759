#include "ui/pages/play_page.h"

#include "ui/pages/move_list.h"
#include "ui/pages/player_card.h"
#include "ui/text/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace quadrille::ui {

PlayPage::PlayPage(const GameModule& module, Table& table, const Profiles& profiles)
    : RecordPage(module, table.record()), table_(table),
      tables_(createButton("chooseTable", [this] { emit tableChoiceRequested(); })),
      cards_{new PlayerCard(module, scene(), profiles, true, this),
             new PlayerCard(module, scene(), profiles, false, this)},
      moveList_(new MoveList(scene(), this)), undo_(createButton("undo", [this] { undo(); })),
      resign_(createButton("resign", [this] { resign(); })) {
    addBesidePrompt(tables_);
    tables_->hide();
    for (PlayerCard* card : cards_)
        panel().addWidget(card);
    panel().addWidget(moveList_, 1);
    panel().addStretch(0);

    const GameController* controller = &table.controller();
    connect(controller, &GameController::clockChanged, this, &PlayPage::refreshCards);
    connect(controller, &GameController::moved, this, [this] { justMoved_ = true; });
    connect(controller, &GameController::changed, this, &PlayPage::onGameChanged);
    connect(&table, &Table::commandsChanged, this, &PlayPage::onCommandsChanged);
    connect(&profiles, &Profiles::peopleChanged, this, &PlayPage::refreshCards);
    connect(moveList_, &MoveList::nodeRequested, this, &PlayPage::browseTo);
    connect(&scene(), &GameScene::instructionChanged, this, &PlayPage::refreshControls);
    connect(&scene(), &GameScene::moveChosen, this, &PlayPage::play);
    connect(&scene(), &GameScene::draftChanged, controller, &GameController::setDraft);
    connect(&scene(), &GameScene::announcement, this, &PlayPage::announce);
    connect(&scene(), &GameScene::refused, this, [this](const QString& reason) {
        if (!tree().isOver())
            refuse(reason);
    });
}

void PlayPage::play(const std::string& move) {
    if (scene().isBrowsing())
        returnToGame();
    else if (const Status played = table_.play(move); !played)
        emit scene().refused(translated(played.error()));
}

void PlayPage::returnToGame() {
    showGame(table_.tree().current(), false);
}

void PlayPage::setOtherTables(bool exist, bool needAttention) {
    if (std::exchange(doOthersNeedAttention_, needAttention) == needAttention &&
        tables_->isHidden() != exist)
        return;
    tables_->setVisible(exist);
    refreshControls();
}

QWidget* PlayPage::anchorForTables() const {
    return tables_;
}

QWidget* PlayPage::anchorAt(QWidget* widget) const {
    return isPanelFolded() ? &promptBar() : widget;
}

PromptBar::Action PlayPage::action(const QString& words, std::function<void()> command) {
    return {words, [this, command = std::move(command)] {
                setFocus();
                command();
            }};
}

PromptBar::Prompt PlayPage::withChoices(PromptBar::Prompt prompt) {
    for (std::size_t index = 0; const std::string& move : scene().choices())
        prompt.actions.at(index++) = action(scene().nameOf(move), [this, move] { play(move); });
    return prompt;
}

PromptBar::Prompt PlayPage::resultWith(const Prompts::Ending& ending, PromptBar::Action next) {
    PromptBar::Prompt result = prompts().result(ending);
    result.actions[0] = std::move(next);
    result.actions[1] = {tr("Review"), [this] { emit reviewRequested(); }};
    return result;
}

void PlayPage::refreshCards() {
    const GameController& controller = table_.controller();
    for (PlayerCard* card : cards_) {
        card->setActivity({.isThinking = controller.isThinking(),
                           .isClockRunning = controller.isClockRunning(),
                           .isMatched = isMatched(),
                           .medals = medals(),
                           // The scene may not have heard of a new game yet.
                           .timeOnClock = [&controller](Seat seat) {
                               return controller.record().clock ? controller.timeOnClock(seat)
                                                                : std::chrono::milliseconds();
                           }});
        card->refresh();
    }
}

void PlayPage::showGame(NodeId node, bool animated) {
    scene().setGame(table_.record(), table_.isHumanToMove());
    showNode(node, animated);
    moveList_->refresh();
    refreshControls();
}

void PlayPage::onGameChanged() {
    const GameTree& game = table_.tree();
    const bool moved = std::exchange(justMoved_, false);
    const bool isNewGame = table_.record().id != record().id;
    const bool isSameNode = !isNewGame && game.current() == tree().current();
    // An opponent's move does not pull someone away from the position that they are looking at.
    const bool keepsBrowsing = scene().isBrowsing() && (isSameNode || (moved && !game.isOver()));
    if (!isSameNode)
        onNewPosition(isNewGame, moved);
    showGame(keepsBrowsing ? shownNode() : game.current(), moved && !keepsBrowsing);
    emit commandsChanged();
    if (isNewGame)
        emit gameReplaced();
    if (isSameNode)
        return;
    if (moved)
        playSoundOf(game.current());
    // The instruction would be tiresome after every move.
    const bool isRoutine =
        moved && !game.isOver() && !game.positionBefore(game.current())->isSecretPhase();
    announce((moved ? prompts().describeNode(game.current()) + ' ' : QString()) +
             (isRoutine ? QString() : promptBar().prompt().spoken()));
}

// Showing the scene again would cut its animation short, so that is done only when it must be.
void PlayPage::onCommandsChanged() {
    if (scene().isHumanToMove() != table_.isHumanToMove())
        refresh();
    else
        refreshControls();
    emit commandsChanged();
}

void PlayPage::browseBy(int plies) {
    const auto wanted = static_cast<std::ptrdiff_t>(tree().node(shownNode()).ply) + plies;
    browseTo(tree().nodeAt(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(tree().playedLine()))));
}

void PlayPage::browseTo(NodeId node) {
    showGame(node, false);
    announce(promptBar().prompt().spoken());
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    if (scene().isBrowsing() && event->key() == Qt::Key_Escape)
        returnToGame();
    else
        RecordPage::keyPressEvent(event);
}

bool PlayPage::isSmall() const {
    return width() < widthOf(130) || height() < 34 * fontMetrics().height();
}

void PlayPage::resizeEvent(QResizeEvent* event) {
    if (wasSmall_ != isSmall())
        refreshControls();
    RecordPage::resizeEvent(event);
}

void PlayPage::refresh() {
    showGame(shownNode(), false);
}

void PlayPage::refreshControls() {
    wasSmall_ = isSmall();
    PromptBar::Prompt shown = scene().isBrowsing() ? prompts().lookingBack() : prompt();
    if (scene().isBrowsing())
        shown.actions[0] = action(tr("Back to the game"), [this] { returnToGame(); });
    promptBar().setPrompt(std::move(shown));
    refreshCards();
    const QString label =
        isSmall() ? QString() : fontMetrics().elidedText(title(), Qt::ElideRight, widthOf(20));
    tables_->setText(QString("⇄ " + label + (doOthersNeedAttention_ ? " ●" : ""))
                         .simplified()
                         .replace('&', "&&"));
    tables_->setToolTip(tr("Go to another table"));
    tables_->setAccessibleName(tr("Table: %1").arg(title()));
    undo_->setText(tr("Undo"));
    undo_->setEnabled(table_.canUndo());
    resign_->setText(tr("Resign"));
    resign_->setEnabled(table_.canResign());
    updateFolding();
}

} // namespace quadrille::ui
