#include "ui/pages/play_page.h"

#include "ui/pages/move_list.h"
#include "ui/pages/player_card.h"
#include "ui/pages/watch_controls.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace quadrille::ui {

PlayPage::PlayPage(const GameModule& module, GameSession& session)
    : RecordPage(module, session.record()), session_(session), coach_(session),
      overlayKey_(module.overlayKey), cards_{new PlayerCard(module, scene(), true, this),
                                             new PlayerCard(module, scene(), false, this)},
      moveList_(new MoveList(scene(), this)),
      rules_(createButton("chooseRules", [this] { emit rulesChoiceRequested(); })),
      suggestion_(new SuggestionCard(this)), watchControls_(new WatchControls(session, this)),
      hint_(createButton("hint", [this] { askForHint(); })),
      undo_(createButton("undo", [this] { commands().undo(); })),
      redo_(createButton("redo", [this] { commands().redo(); })),
      newGame_(createButton("newGame", [this] { commands().newGame(); })),
      resign_(createButton("resign", [this] { resign(); })) {
    panel().addWidget(rules_);
    for (PlayerCard* card : cards_)
        panel().addWidget(card);
    panel().addWidget(moveList_, 1);
    panel().addStretch(0);
    panel().addWidget(suggestion_);
    panel().addWidget(watchControls_);

    // Redo comes and goes above the others, so that no button moves from under the mouse.
    addRow({redo_});
    undoRow_ = addRow({hint_, undo_});
    newGameRow_ = addRow({newGame_, resign_});
    for (std::size_t index = 0; index < cards_.size(); ++index)
        connect(cards_.at(index), &PlayerCard::clicked, this,
                [this, index] { emit playerChoiceRequested(index); });
    connect(moveList_, &MoveList::nodeRequested, this, &PlayPage::browseTo);
    connect(&session.controller(), &GameController::clockChanged, this, &PlayPage::refreshCards);

    connect(&session.controller(), &GameController::moved, this, [this] { justMoved_ = true; });
    connect(&session.controller(), &GameController::changed, this, &PlayPage::onGameChanged);
    connect(&session, &GameSession::commandsChanged, this, &PlayPage::onCommandsChanged);
    connect(&coach_, &LiveCoach::changed, this, &PlayPage::onAdviceChanged, Qt::QueuedConnection);
    connect(&scene(), &GameScene::instructionChanged, this, &PlayPage::refreshControls);
    connect(&scene(), &GameScene::moveChosen, this, &PlayPage::play);
    connect(&scene(), &GameScene::draftChanged, &session.controller(), &GameController::setDraft);
    connect(&scene(), &GameScene::refused, this, &PlayPage::refuse);
    connect(&scene(), &GameScene::announcement, this, &PlayPage::announce);
    showSession(session.tree().current(), false);
}

void PlayPage::play(const std::string& move) {
    if (scene().isBrowsing())
        returnToGame();
    else if (const Status played = commands().play(move); !played)
        refuse(translated(played.error()));
}

void PlayPage::returnToGame() {
    showSession(session_.tree().current(), false);
}

void PlayPage::askForHint() {
    if (offersHint())
        coach_.askForHint();
    refreshControls();
}

void PlayPage::resign() {
    if (!session_.isNetworked()) {
        commands().resign();
        return;
    }
    connect(
        askToConfirm(tr("On the network, a resignation cannot be taken back."), tr("Resign"), this),
        &QPushButton::clicked, this, [this] { commands().resign(); });
}

void PlayPage::onAdviceChanged() {
    const QString before = promptBar().prompt().spoken();
    const bool isToggled =
        std::exchange(showsOverlay_, coach_.showsOverlay()) != coach_.showsOverlay();
    if (isToggled)
        explainsOverlay_ = showsOverlay_;
    if ((coach_.hint() || isToggled) && !scene().isBrowsing())
        promptBar().setPrompt(prompt());
    if (promptBar().prompt().spoken() != before)
        announce(promptBar().prompt().spoken());
    scene().showMarks(scene().isBrowsing() ? BoardMarks() : coach_.marks());
}

void PlayPage::addToPanel(QWidget* widget) {
    panel().insertWidget(panel().indexOf(suggestion_), widget, 1);
    added_ = widget;
    suggestion_->hide();
}

void PlayPage::setNetworkPrompt(std::optional<PromptBar::Prompt> prompt) {
    if (std::exchange(networkPrompt_, std::move(prompt)) || networkPrompt_)
        refreshControls();
}

void PlayPage::invite(SuggestionCard::Offer offer) {
    announce(translated(offer.reason));
    suggestion_->offer(std::move(offer));
}

void PlayPage::offer(SuggestionCard::Offer offer) {
    announce(translated(offer.reason));
    offer_ = std::move(offer);
    refreshControls();
}

QWidget* PlayPage::anchorForPlayer(std::size_t index) const {
    return isPanelFolded() ? static_cast<QWidget*>(&promptBar()) : cards_.at(index);
}

QWidget* PlayPage::anchorForRules() const {
    return isPanelFolded() ? static_cast<QWidget*>(&promptBar()) : rules_;
}

void PlayPage::showEvent(QShowEvent* event) {
    session_.setOnShow(true);
    RecordPage::showEvent(event);
}

void PlayPage::hideEvent(QHideEvent* event) {
    session_.setOnShow(false);
    RecordPage::hideEvent(event);
}

void PlayPage::refreshCards() {
    const GameController& controller = session_.controller();
    for (PlayerCard* card : cards_) {
        card->setActivity(
            {.isThinking = controller.isThinking(),
             .isClockRunning = controller.isClockRunning(),
             .isMatched = session_.local().settings().matchesPlayer && !record().imported,
             // The scene may not have heard of a new game yet.
             .timeOnClock = [&controller](Seat seat) {
                 return controller.record().clock ? controller.timeOnClock(seat)
                                                  : std::chrono::milliseconds();
             }});
        card->setChoosable(!session_.isNetworked());
        card->refresh();
    }
}

void PlayPage::showSession(NodeId node, bool animated) {
    scene().setGame(session_.record(), commands().isHumanToMove());

    showNode(node, animated);
    moveList_->refresh();
    refreshControls();
}

void PlayPage::onGameChanged() {
    const GameTree& game = session_.tree();
    const bool moved = std::exchange(justMoved_, false);
    const bool isNewGame = session_.record().id != record().id;
    const bool isSameNode = !isNewGame && game.current() == tree().current();
    // An opponent's move does not pull someone away from the position that they are looking at.
    const bool keepsBrowsing = scene().isBrowsing() && (isSameNode || (moved && !game.isOver()));
    if (isNewGame || (moved && session_.record().players[game.currentNode().seat].isHuman()))
        explainsOverlay_ = false;
    if (!isSameNode)
        offer_.reset();
    hasSeenAMove_ = !isNewGame && (hasSeenAMove_ || moved);
    showSession(keepsBrowsing ? shownNode() : game.current(), moved && !keepsBrowsing);
    if (isSameNode)
        return;
    if (game.isOver() || record().imported)
        suggestion_->hide();
    if (moved)
        playSoundOf(game.current());
    // The instruction would be tiresome after every move.
    const bool isRoutine =
        moved && !game.isOver() && !game.positionBefore(game.current())->isSecretPhase();
    announce((moved ? describeNode(game.current()) + ' ' : QString()) +
             (isRoutine ? QString() : promptBar().prompt().spoken()));
}

// Showing the scene again would cut its animation short, so that is done only when it must be.
void PlayPage::onCommandsChanged() {
    if (scene().isHumanToMove() != commands().isHumanToMove())
        refresh();
    else
        refreshControls();
}

void PlayPage::browseBy(int plies) {
    const auto wanted = static_cast<std::ptrdiff_t>(tree().node(shownNode()).ply) + plies;
    browseTo(tree().nodeAt(std::clamp<std::ptrdiff_t>(wanted, 0, std::ssize(tree().playedLine()))));
}

void PlayPage::browseTo(NodeId node) {
    showSession(node, false);
    announce(promptBar().prompt().spoken());
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    if (scene().isBrowsing() && event->key() == Qt::Key_Escape)
        returnToGame();
    else
        RecordPage::keyPressEvent(event);
}

void PlayPage::refresh() {
    showSession(shownNode(), false);
}

// A name such as "3 × 3" would not say that there are other rules to choose.
void PlayPage::refreshRules() {
    const Option& option = tree().kind().options.front();
    const QString name = nameIn(option.choices, tree().options().at(rulesKey));
    const QString labelled = tr("Rules: %1").arg(name);
    constexpr int longestLabel = 30;
    const bool needsLabel = !name.contains(translated(option.label), Qt::CaseInsensitive) &&
                            labelled.size() <= longestLabel;
    rules_->setText((needsLabel ? labelled : name) + "  ▾");
    rules_->setToolTip(tr("Choose other rules"));
    rules_->setAccessibleName(labelled);
    rules_->setHidden(session_.isNetworked());
}

void PlayPage::refreshControls() {
    promptBar().setPrompt(prompt());
    scene().showMarks(scene().isBrowsing() ? BoardMarks() : coach_.marks());
    watchControls_->refresh();
    refreshCards();
    refreshRules();
    hint_->setText(tr("Hint"));
    hint_->setVisible(record().humanCount() > 0 && !session_.isNetworked());
    redo_->setVisible(commands().canRedo());
    newGame_->setHidden(session_.isNetworked());
    // The chat needs the room of a row.
    if (QBoxLayout* row = session_.isNetworked() ? undoRow_ : newGameRow_;
        row->indexOf(resign_) < 0) {
        (row == undoRow_ ? newGameRow_ : undoRow_)->removeWidget(resign_);
        row->addWidget(resign_);
    }
    if (hint_->isEnabled() != offersHint()) {
        hint_->setEnabled(offersHint());
        emit commandsChanged();
    }
    newGame_->setText(tr("New game"));
    undo_->setText(tr("Undo"));
    redo_->setText(tr("Redo"));
    resign_->setText(tr("Resign"));
    undo_->setEnabled(commands().canUndo());

    resign_->setEnabled(commands().canResign());
    updateFolding();
}

// The chat, and the buttons that pace two computers, are nowhere else.
bool PlayPage::worksWithoutPanel() const {
    return record().humanCount() > 0 && !session_.isNetworked() &&
           (added_.isNull() || added_->isHidden());
}

void PlayPage::refuse(const QString& reason) {
    if (tree().isOver())
        return;
    promptBar().setPrompt({{}, reason, PromptBar::Tone::Refusal, promptBar().prompt().actions});
    announce(reason);
}

} // namespace quadrille::ui
