#include "ui/pages/local_play_page.h"

#include "ui/pages/opponents.h"
#include "ui/pages/player_card.h"
#include "ui/pages/remarks.h"
#include "ui/pages/watch_controls.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace quadrille::ui {

LocalPlayPage::LocalPlayPage(const GameModule& module, LocalTable& table, const Profiles& profiles)
    : PlayPage(module, table, profiles), table_(table), coach_(table), module_(module),
      rules_(createButton("chooseRules", [this] { emit rulesChoiceRequested(); })),
      headToHead_(mutedLabel(this)), remark_(new SpeechBubble(this)),
      watchControls_(new WatchControls(table, this)),
      pause_(createButton("pauseClock", [this] { togglePause(); })),
      hint_(createButton("hint", [this] { askForHint(); })),
      redo_(createButton("redo", [this] { redo(); })),
      newGame_(createButton("newGame", [this] { table_.newGame(); })) {
    headToHead_->setObjectName("headToHead");
    headToHead_->setAlignment(Qt::AlignCenter);
    panel().insertWidget(panel().indexOf(&card(0)), rules_);
    panel().insertWidget(panel().indexOf(&card(1)) + 1, headToHead_);
    panel().insertWidget(panel().indexOf(headToHead_), remark_);
    panel().addWidget(watchControls_);
    // These come and go above the others, so that no button moves from under the mouse.
    addRow({pause_, redo_});
    addRow({hint_, undoButton()});
    addRow({newGame_, resignButton()});
    for (const std::size_t index : {0, 1}) {
        card(index).setChoosable(true);
        connect(&card(index), &PlayerCard::clicked, this,
                [this, index] { emit playerChoiceRequested(index); });
    }
    connect(&coach_, &LiveCoach::changed, this, &LocalPlayPage::onAdviceChanged,
            Qt::QueuedConnection);
    followPanelWithTabKey();
    returnToGame();
}

void LocalPlayPage::askForHint() {
    if (offersHint())
        coach_.askForHint();
    refreshControls();
}

bool LocalPlayPage::canPause() const {
    return isTimed(table_.record()) && table_.record().humanCount() > 0;
}

void LocalPlayPage::togglePause() {
    table_.setClockHeld(!table_.isClockHeld());
    announce(promptBar().prompt().spoken());
}

void LocalPlayPage::setMedals(const Medals& medals) {
    if (std::exchange(medals_, medals) != medals)
        refreshControls();
}

void LocalPlayPage::celebrate(Medal medal) {
    justWon_ = medal;
    refreshControls();
    announce(nameOf(medal));
    if (isVisible())
        SoundPlayer::shared().play(fanfareSound());
}

void LocalPlayPage::setShowsRemarks(bool shows) {
    if (std::exchange(showsRemarks_, shows) != shows)
        refreshRemark();
}

void LocalPlayPage::offer(Offer offer) {
    announce(translated(offer.reason));
    offer_ = std::move(offer);
    refreshControls();
}

void LocalPlayPage::setHeadToHead(const std::optional<Text>& line) {
    if (std::exchange(headToHeadLine_, line) != line)
        refreshControls();
}

QWidget* LocalPlayPage::anchorForPlayer(std::size_t index) const {
    return anchorAt(&card(index));
}

QWidget* LocalPlayPage::anchorForRules() const {
    return anchorAt(rules_);
}

bool LocalPlayPage::event(QEvent* event) {
    using enum QEvent::Type;
    const QEvent::Type type = event->type();
    if (type == WindowBlocked || type == WindowUnblocked)
        isBehindADialog_ = type == WindowBlocked;
    if (type == Show || type == Hide || type == WindowBlocked || type == WindowUnblocked)
        table_.setOnShow(type != Hide && isVisible() && !isBehindADialog_);
    return PlayPage::event(event);
}

void LocalPlayPage::onNewPosition(bool isNewGame, bool isAfterAMove) {
    const Record& game = table_.record();
    if (isNewGame || (isAfterAMove && game.players[game.tree.currentNode().seat].isHuman()))
        explainsOverlay_ = false;
    offer_.reset();
    hasSeenAMove_ = !isNewGame && (hasSeenAMove_ || isAfterAMove);
    justWon_ = Medal::None;
}

void LocalPlayPage::onAdviceChanged() {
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

PromptBar::Prompt LocalPlayPage::turnPrompt() {
    if (const auto& hint = coach_.hint())
        return {tr("Hint: %1").arg(scene().nameOf(hint->move)), translated(hint->reason),
                PromptBar::Tone::Banner};
    if (coach_.isFindingHint())
        return {tr("The coach is thinking…")};
    PromptBar::Prompt turn = prompts().turn();
    if (explainsOverlay_ && coach_.canHint() && scene().stage().isEmpty())
        turn.detail = (scene().reminder() + ' ' + translated(module_.overlayKey)).trimmed();
    return turn;
}

PromptBar::Prompt LocalPlayPage::positionPrompt() {
    if (tree().isOver()) {
        const bool isPlayedHere = !record().imported || hasSeenAMove_;
        return resultWith(
            {.isPlayedHere = isPlayedHere, .forfeitReason = table_.controller().forfeitReason()},
            action(isPlayedHere ? prompts().nextGame() : tr("New game"),
                   [this] { table_.newGame(); }));
    }
    if (table_.isClockHeld() && canPause() && table_.isHumanToMove())
        return {tr("Paused"),
                tr("The clocks are stopped."),
                PromptBar::Tone::Banner,
                {action(tr("Resume"), [this] { togglePause(); })}};
    if (table_.isHumanToMove())
        return withChoices(turnPrompt());
    if (table_.controller().isThinking())
        return {.headline =
                    tr("%1 is thinking…").arg(playerName(record(), tree().position().toMove())),
                .news = prompts().news()};
    return {tr("Paused"), tr("Press Play to go on, or Step for one move.")};
}

PromptBar::Prompt LocalPlayPage::prompt() {
    PromptBar::Prompt shown = positionPrompt();
    if (justWon_ != Medal::None) {
        const Ladder& ladder = tree().kind().ladderFor(tree().options());
        shown.tone = PromptBar::Tone::Victory;
        shown.picture = artworkOf(justWon_);
        shown.detail = justWon_ == Medal::Gold
                           ? tr("A gold medal!")
                           : tr("A silver medal! %1").arg(translated(ladder.handsomeWin));
    }
    if (offer_ && !coach_.hint()) {
        shown.news.clear();
        shown.detail = translated(offer_->reason);
        shown.actions[2] = action(translated(offer_->action), [this] {
            std::exchange(offer_, std::nullopt)->accept();
            refreshControls();
        });
    }
    if (!table_.canRestoreGame())
        return shown;
    if (!record().lastHumanNode() && !coach_.hint() && !offer_)
        shown.detail =
            tr("Undo (%1) brings your last game back, until you move.")
                .arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText));
    // At the end of an opened game it takes the place of Rematch.
    if (const std::size_t taken = tree().isOver() ? 0 : scene().choices().size(); taken < 2)
        shown.actions.at(taken) = action(tr("Back to my game"), [this] { table_.restoreGame(); });
    return shown;
}

// A name such as "3 × 3" would not say that there are other rules to choose.
void LocalPlayPage::refreshRules() {
    const Option& option = tree().kind().options.front();
    const bool hasHandicap =
        table_.settings().handicapInUse() && (record().hintsFor || !tree().setUp().empty());
    const QString name =
        rulesName(tree().kind(), tree().options()) + (hasHandicap ? ", " + tr("handicap") : "");
    const QString labelled = tr("Rules: %1").arg(name);
    constexpr int longestLabel = 30;
    const bool needsLabel = !name.contains(translated(option.label), Qt::CaseInsensitive) &&
                            labelled.size() <= longestLabel;
    rules_->setText(
        fontMetrics().elidedText(needsLabel ? labelled : name, Qt::ElideLeft, widthOf(29)) + "  ▾");
    rules_->setToolTip(tr("Choose other rules"));
    rules_->setAccessibleName(labelled);
}

void LocalPlayPage::refreshRemark() {
    const bool maySpeak = showsRemarks_ && (!isSmall() || !record().clock);
    const auto remark = maySpeak ? remarkIn(scene(), module_) : std::nullopt;
    const QString words = remark ? translated(*remark) : QString();
    const bool isNew = remark && words != remark_->text();
    remark_->setText(words);
    remark_->setVisible(remark.has_value());
    const PlayerCard& speaker = card(record().players[card(0).seat()].isLevel() ? 0 : 1);
    // It is read out after the move that it is about.
    if (isNew)
        QTimer::singleShot(
            0, this, [this, line = tr("%1: %2").arg(playerName(record(), speaker.seat()), words)] {
                announce(line);
            });
    if (remark && panel().indexOf(remark_) != panel().indexOf(&speaker) + 1) {
        panel().removeWidget(remark_);
        panel().insertWidget(panel().indexOf(&speaker) + 1, remark_);
    }
}

// Nobody is asked before a hint or an undo, so their tool tips say what they cost.
void LocalPlayPage::refreshHelpButtons() {
    const QString cost = wouldAssist(record(), Help::Hint)
                             ? tr("The game will then count as assisted, and not be rated.")
                             : QString();
    hint_->setText(tr("Hint"));
    hint_->setToolTip(cost);
    hint_->setVisible(record().humanCount() > 0);
    if (hint_->isEnabled() != offersHint()) {
        hint_->setEnabled(offersHint());
        emit commandsChanged();
    }
    undoButton()->setToolTip(tree().isOver() && !record().imported
                                 ? tr("The result stands, and what follows is practice.")
                                 : cost);
}

void LocalPlayPage::refreshControls() {
    coach_.followGame();
    scene().showMarks(scene().isBrowsing() ? BoardMarks() : coach_.marks());
    watchControls_->refresh();
    refreshRemark();
    refreshRules();
    refreshHelpButtons();
    headToHead_->setText(headToHeadLine_ ? translated(*headToHeadLine_) : QString());
    headToHead_->setVisible(headToHeadLine_.has_value());
    pause_->setText(table_.isClockHeld() ? tr("Resume") : tr("Pause"));
    pause_->setVisible(canPause());
    redo_->setText(tr("Redo"));
    redo_->setVisible(table_.canRedo());
    newGame_->setText(tr("New game"));
    PlayPage::refreshControls();
}

} // namespace quadrille::ui
