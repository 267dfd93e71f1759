#pragma once

#include "core/play/live_coach.h"
#include "ui/pages/record_page.h"
#include "ui/widgets/suggestion_card.h"

#include <QPointer>

class QBoxLayout;

namespace quadrille::ui {

class MoveList;
class PlayerCard;
class WatchControls;

/// The page on which a game is played. It is the same for every game.
class PlayPage : public RecordPage {
    Q_OBJECT

public:
    PlayPage(const GameModule& module, GameSession& session);

    GameSession& session() const { return session_; }
    LiveCoach& coach() { return coach_; }
    WatchControls& watchControls() const { return *watchControls_; }
    /// A hint is about the present position, so there is none while another is on show.
    bool offersHint() const override { return coach_.canHint() && !scene().isBrowsing(); }
    void askForHint() override;
    void browseBy(int plies) override;
    bool canUndo() const override { return commands().canUndo(); }
    void undo() override { commands().undo(); }
    bool canRedo() const override { return commands().canRedo(); }
    void redo() override { commands().redo(); }
    /// Asks first in a network game, where it cannot be undone.
    void resign();
    /// Adds a widget to the panel, under the moves.
    void addToPanel(QWidget* widget);
    /// In a network game, it is shown in place of whose turn it is.
    void setNetworkPrompt(std::optional<PromptBar::Prompt> prompt);
    /// An offer in the panel, which stands until it is answered or a game ends.
    void invite(SuggestionCard::Offer offer);
    /// An offer above the board, which stands until the game changes.
    void offer(SuggestionCard::Offer offer);
    /// Player 1's card for 0. While the panel is folded, something else to open a list beside.
    QWidget* anchorForPlayer(std::size_t index) const;
    QWidget* anchorForRules() const;

signals:
    /// `index` is 0 for player 1.
    void playerChoiceRequested(std::size_t index);
    void rulesChoiceRequested();
    void reviewRequested();

protected:
    void refresh() override;
    bool worksWithoutPanel() const override;
    bool isPlayedHere() const override { return !record().imported || hasSeenAMove_; }
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    GameCommands& commands() const { return session_.commands(); }
    void play(const std::string& move);
    void returnToGame();
    void browseTo(NodeId node);
    void showSession(NodeId node, bool animated);
    void onGameChanged();
    void onCommandsChanged();
    void onAdviceChanged();
    void refreshControls();
    void refreshCards();
    void refreshRules();
    void refuse(const QString& reason);

    // play_page_prompt.cpp
    PromptBar::Prompt turnPrompt(const QString& headline);
    PromptBar::Prompt endingPrompt();
    PromptBar::Prompt positionPrompt();
    /// What the last move did, and against an opponent the human's own move before it.
    std::vector<News> news() const;
    PromptBar::Prompt prompt();

    GameSession& session_;
    LiveCoach coach_;
    Text overlayKey_;
    bool showsOverlay_ = false;
    /// The key to the overlay stands in for the instruction until the human's next move.
    bool explainsOverlay_ = false;
    std::optional<PromptBar::Prompt> networkPrompt_;
    std::optional<SuggestionCard::Offer> offer_;
    std::array<PlayerCard*, 2> cards_;
    MoveList* moveList_;
    QPushButton* rules_;
    SuggestionCard* suggestion_;
    WatchControls* watchControls_;
    QPushButton* hint_;
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* newGame_;
    QPushButton* resign_;
    QBoxLayout* undoRow_ = nullptr;
    QBoxLayout* newGameRow_ = nullptr;
    QPointer<QWidget> added_;
    bool justMoved_ = false;
    /// In this game.
    bool hasSeenAMove_ = false;
};

} // namespace quadrille::ui
