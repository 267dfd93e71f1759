#include "ui/common/game_page.h"

#include "ui/common/player_card.h"
#include "ui/common/watch_controls.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace quadrille::ui {

GamePage::GamePage(const GameModule& module, GameTable& table)
    : TablePage(module, table), adviser_(table), overlayKey_(module.overlayKey),
      nudge_(new Nudge(this)), watchControls_(new WatchControls(table, this)),
      hint_(createButton("hint", [this] { askForHint(); })),
      undo_(createButton("undo", [&table] { table.undo(); })),
      redo_(createButton("redo", [&table] { table.redo(); })),
      newGame_(createButton("newGame", [&table] { table.newGame(); })),
      resign_(createButton("resign", [this] { resign(); })) {
    panel().addWidget(nudge_);
    panel().addWidget(watchControls_);
    addRow({hint_});
    undoRow_ = addRow({undo_, redo_});
    newGameRow_ = addRow({newGame_, resign_});
    for (PlayerCard* card : cards()) {
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &PlayerCard::clicked, this, &GamePage::settingsWanted);
    }

    connect(&table, &GameTable::moved, this, [this] { justMoved_ = true; });
    connect(&table, &GameTable::changed, this, &GamePage::followTable);
    connect(&adviser_, &Adviser::changed, this, &GamePage::followAdvice, Qt::QueuedConnection);
    connect(&scene(), &GameScene::instructionChanged, this, &GamePage::refreshControls);
    connect(&scene(), &GameScene::presentWanted, this, &GamePage::followTable);
    connect(&scene(), &GameScene::refused, this, &GamePage::refuse);
    connect(&scene(), &GameScene::happened, this, &GamePage::announce);
    GamePage::refresh();
}

GamePage::Moment GamePage::moment() const {
    return {table().record().id, table().match().steps().size()};
}

void GamePage::askForHint() {
    if (browsed_)
        followTable();
    adviser_.askForHint();
    refreshControls();
}

void GamePage::resign() {
    if (!table().isLinked()) {
        table().resign();
        return;
    }
    connect(
        askToConfirm(tr("On the network, a resignation cannot be taken back."), tr("Resign"), this),
        &QPushButton::clicked, &table(), &GameTable::resign);
}

void GamePage::followAdvice() {
    const QString before = promptBar().prompt().spoken();
    const bool isToggled =
        std::exchange(showsOverlay_, adviser_.showsOverlay()) != adviser_.showsOverlay();
    if (isToggled)
        explainsOverlay_ = showsOverlay_;
    if ((adviser_.hint() || isToggled) && !browsed_)
        promptBar().say(prompt());
    if (promptBar().prompt().spoken() != before)
        announce(promptBar().prompt().spoken());
    scene().showNotes(browsed_ ? Notes() : adviser_.notes());
}

void GamePage::addCompanion(QWidget* companion) {
    panel().insertWidget(panel().indexOf(nudge_), companion, 1);
    nudge_->hide();
}

void GamePage::setLinkNews(std::optional<PromptBar::Prompt> news) {
    // Later, since the news may have come before the page has followed the table.
    if (news || linkNews_)
        QMetaObject::invokeMethod(this, &GamePage::refreshControls, Qt::QueuedConnection);
    linkNews_ = std::move(news);
}

void GamePage::offer(Nudge::Offer offer) {
    announce(translated(offer.reason));
    nudge_->offer(std::move(offer));
}

// A computer's move does not pull someone away from the position that they are looking at.
void GamePage::followTable() {
    const std::size_t steps = table().match().steps().size();
    const bool moved = std::exchange(justMoved_, false);
    if (!moved || table().match().isOver())
        browsed_.reset();
    if (followed_.first != moment().first ||
        (moved && table().seat(table().match().steps().back().side).isHuman()))
        explainsOverlay_ = false;
    showPosition(browsed_.value_or(steps), moved && !browsed_);
    refreshControls();
    if (std::exchange(followed_, moment()) == moment())
        return;

    nudge_->hide();
    if (moved)
        playSoundOf(steps - 1);
    // The instruction would be tiresome after every move.
    const bool isRoutine = moved && !table().match().isOver() &&
                           !table().match().positionAfter(steps - 1).isSettingUp();
    announce((moved ? tellStep(steps - 1) + ' ' : QString()) +
             (isRoutine ? QString() : promptBar().prompt().spoken()));
}

void GamePage::browseTo(std::size_t stepCount) {
    browsed_ = stepCount < table().match().steps().size() ? std::optional(stepCount) : std::nullopt;
    refresh();
    announce(promptBar().prompt().spoken());
}

void GamePage::keyPressEvent(QKeyEvent* event) {
    if (browsed_ && event->key() == Qt::Key_Escape)
        followTable();
    else
        TablePage::keyPressEvent(event);
}

void GamePage::refresh() {
    showPosition(browsed_.value_or(table().match().steps().size()), false);
    refreshControls();
}

void GamePage::refreshControls() {
    promptBar().say(prompt());
    scene().showNotes(browsed_ ? Notes() : adviser_.notes());
    watchControls_->refresh();
    hint_->setText(tr("Hint"));
    hint_->setVisible(table().humanCount() > 0 && !table().isLinked());
    redo_->setHidden(table().isLinked());
    newGame_->setHidden(table().isLinked());
    // The chat needs the room of a row.
    if (QBoxLayout* row = table().isLinked() ? undoRow_ : newGameRow_; row->indexOf(resign_) < 0) {
        (row == undoRow_ ? newGameRow_ : undoRow_)->removeWidget(resign_);
        row->addWidget(resign_);
    }
    hint_->setEnabled(adviser_.canHint());
    newGame_->setText(tr("New game"));
    undo_->setText(tr("Undo"));
    redo_->setText(tr("Redo"));
    resign_->setText(tr("Resign"));
    undo_->setEnabled(table().canUndo());
    redo_->setEnabled(table().canRedo());
    resign_->setEnabled(table().canResign());
}

void GamePage::refuse(const QString& reason) {
    if (table().match().isOver())
        return;
    promptBar().say({{}, reason, PromptBar::Tone::Refusal, promptBar().prompt().actions});
    announce(reason);
}

PromptBar::Prompt GamePage::turnPrompt(const QString& headline) {
    PromptBar::Prompt prompt{headline, scene().instruction()};
    if (const auto& hint = adviser_.hint())
        prompt = {tr("Hint: %1").arg(scene().nameOf(hint->move)), translated(hint->reason),
                  PromptBar::Tone::Banner};
    else if (adviser_.isFindingHint())
        prompt = {tr("The coach is thinking…")};
    else if (explainsOverlay_ && adviser_.canHint() && scene().choices().empty())
        prompt.detail = translated(overlayKey_);
    for (std::size_t index = 0; const std::string& move : scene().choices())
        prompt.actions.at(index++) = {scene().nameOf(move), [this, move] {
                                          setFocus();
                                          scene().play(move);
                                      }};
    return prompt;
}

PromptBar::Prompt GamePage::prompt() {
    if (browsed_)
        return {tr("Looking back"),
                *browsed_ == 0 ? tr("Before the first move.")
                               : tr("Last move shown: %1").arg(scene().describeMove(*browsed_ - 1)),
                PromptBar::Tone::Plain,
                {{{tr("Back to the game"), [this] {
                       setFocus();
                       followTable();
                   }}}}};
    if (table().match().isOver()) {
        PromptBar::Prompt ending = banner();
        const bool hasLostItsPeer = table().record().hasRemoteSeat() && !table().isLinked();
        ending.actions[0] = {hasLostItsPeer ? tr("New game") : tr("Rematch"), [this] {
                                 setFocus();
                                 table().newGame();
                             }};
        ending.actions[1] = reviewAction();
        return ending;
    }
    if (table().isLinked() && linkNews_)
        return *linkNews_;
    const Side side = table().match().position().toMove();
    const QString name = playerName(table().record(), side);
    if (table().isHumanToMove())
        return turnPrompt(isLoneHuman(table().record(), side) ? tr("Your turn")
                                                              : tr("%1 to play").arg(name));
    if (table().isLinked() && table().seat(side).isRemote())
        return {tr("Waiting…"),
                (table().match().position().isSettingUp() ? tr("%1 is getting ready.")
                                                          : tr("%1 is to play."))
                    .arg(name)};
    if (table().isLinked())
        return {tr("Waiting…"), tr("The other side has yet to answer.")};
    if (table().record().hasRemoteSeat())
        return {tr("Table closed"), tr("This network game cannot go on. It is kept as it stands.")};
    if (table().isThinking())
        return {table().humanCount() == 1 ? tr("The computer is thinking…")
                                          : tr("%1 is thinking…").arg(name)};
    return {tr("Paused"), tr("Press Play to go on, or Step for one move.")};
}

} // namespace quadrille::ui
