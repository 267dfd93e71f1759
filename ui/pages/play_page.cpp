#include "ui/pages/play_page.h"

#include "ui/pages/player_card.h"
#include "ui/pages/watch_controls.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace quadrille::ui {

PlayPage::PlayPage(const GameModule& module, GameTable& table)
    : RecordPage(module, table), coach_(table), overlayKey_(module.overlayKey),
      suggestion_(new SuggestionCard(this)), watchControls_(new WatchControls(table, this)),
      hint_(createButton("hint", [this] { askForHint(); })),
      undo_(createButton("undo", [&table] { table.undo(); })),
      redo_(createButton("redo", [&table] { table.redo(); })),
      newGame_(createButton("newGame", [&table] { table.newGame(); })),
      resign_(createButton("resign", [this] { resign(); })) {
    panel().addWidget(suggestion_);
    panel().addWidget(watchControls_);
    addRow({hint_});
    undoRow_ = addRow({undo_, redo_});
    newGameRow_ = addRow({newGame_, resign_});
    for (PlayerCard* card : cards()) {
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &PlayerCard::clicked, this, &PlayPage::settingsRequested);
    }

    connect(&table, &GameTable::moved, this, [this] { justMoved_ = true; });
    connect(&table, &GameTable::changed, this, &PlayPage::onGameChanged);
    connect(&coach_, &LiveCoach::changed, this, &PlayPage::onAdviceChanged, Qt::QueuedConnection);
    connect(&scene(), &GameScene::instructionChanged, this, &PlayPage::refreshControls);
    connect(&scene(), &GameScene::currentPositionRequested, this, &PlayPage::onGameChanged);
    connect(&scene(), &GameScene::refused, this, &PlayPage::refuse);
    connect(&scene(), &GameScene::happened, this, &PlayPage::announce);
    PlayPage::refresh();
}

PlayPage::Moment PlayPage::moment() const {
    return {table().record().id, table().match().steps().size()};
}

void PlayPage::askForHint() {
    if (browsed_)
        onGameChanged();
    coach_.askForHint();
    refreshControls();
}

void PlayPage::resign() {
    if (!table().isLinked()) {
        table().resign();
        return;
    }
    connect(
        askToConfirm(tr("On the network, a resignation cannot be taken back."), tr("Resign"), this),
        &QPushButton::clicked, &table(), &GameTable::resign);
}

void PlayPage::onAdviceChanged() {
    const QString before = promptBar().prompt().spoken();
    const bool isToggled =
        std::exchange(showsOverlay_, coach_.showsOverlay()) != coach_.showsOverlay();
    if (isToggled)
        explainsOverlay_ = showsOverlay_;
    if ((coach_.hint() || isToggled) && !browsed_)
        promptBar().setPrompt(prompt());
    if (promptBar().prompt().spoken() != before)
        announce(promptBar().prompt().spoken());
    scene().showMarks(browsed_ ? BoardMarks() : coach_.marks());
}

void PlayPage::addToPanel(QWidget* widget) {
    panel().insertWidget(panel().indexOf(suggestion_), widget, 1);
    suggestion_->hide();
}

void PlayPage::setNetworkPrompt(std::optional<PromptBar::Prompt> news) {
    // Later, since the news may have come before the page has followed the table.
    if (news || networkPrompt_)
        QMetaObject::invokeMethod(this, &PlayPage::refreshControls, Qt::QueuedConnection);
    networkPrompt_ = std::move(news);
}

void PlayPage::offer(SuggestionCard::Offer offer) {
    announce(translated(offer.reason));
    suggestion_->offer(std::move(offer));
}

// A computer's move does not pull someone away from the position that they are looking at.
void PlayPage::onGameChanged() {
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

    suggestion_->hide();
    if (moved)
        playSoundOf(steps - 1);
    // The instruction would be tiresome after every move.
    const bool isRoutine = moved && !table().match().isOver() &&
                           !table().match().positionAfter(steps - 1).isSettingUp();
    announce((moved ? tellStep(steps - 1) + ' ' : QString()) +
             (isRoutine ? QString() : promptBar().prompt().spoken()));
}

void PlayPage::browseTo(std::size_t stepCount) {
    browsed_ = stepCount < table().match().steps().size() ? std::optional(stepCount) : std::nullopt;
    refresh();
    announce(promptBar().prompt().spoken());
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    if (browsed_ && event->key() == Qt::Key_Escape)
        onGameChanged();
    else
        RecordPage::keyPressEvent(event);
}

void PlayPage::refresh() {
    showPosition(browsed_.value_or(table().match().steps().size()), false);
    refreshControls();
}

void PlayPage::refreshControls() {
    promptBar().setPrompt(prompt());
    scene().showMarks(browsed_ ? BoardMarks() : coach_.marks());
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
    hint_->setEnabled(coach_.canHint());
    newGame_->setText(tr("New game"));
    undo_->setText(tr("Undo"));
    redo_->setText(tr("Redo"));
    resign_->setText(tr("Resign"));
    undo_->setEnabled(table().canUndo());
    redo_->setEnabled(table().canRedo());
    resign_->setEnabled(table().canResign());
}

void PlayPage::refuse(const QString& reason) {
    if (table().match().isOver())
        return;
    promptBar().setPrompt({{}, reason, PromptBar::Tone::Refusal, promptBar().prompt().actions});
    announce(reason);
}

PromptBar::Prompt PlayPage::turnPrompt(const QString& headline) {
    PromptBar::Prompt prompt{headline, scene().instruction()};
    if (const auto& hint = coach_.hint())
        prompt = {tr("Hint: %1").arg(scene().nameOf(hint->move)), translated(hint->reason),
                  PromptBar::Tone::Banner};
    else if (coach_.isFindingHint())
        prompt = {tr("The coach is thinking…")};
    else if (explainsOverlay_ && coach_.canHint() && scene().choices().empty())
        prompt.detail = translated(overlayKey_);
    for (std::size_t index = 0; const std::string& move : scene().choices())
        prompt.actions.at(index++) = {scene().nameOf(move), [this, move] {
                                          setFocus();
                                          scene().play(move);
                                      }};
    return prompt;
}

PromptBar::Prompt PlayPage::prompt() {
    if (browsed_)
        return {tr("Looking back"),
                *browsed_ == 0 ? tr("Before the first move.")
                               : tr("Last move shown: %1").arg(scene().describeMove(*browsed_ - 1)),
                PromptBar::Tone::Plain,
                {{{tr("Back to the game"), [this] {
                       setFocus();
                       onGameChanged();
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
    if (table().isLinked() && networkPrompt_)
        return *networkPrompt_;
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
