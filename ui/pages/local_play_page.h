#pragma once

#include "core/play/live_coach.h"
#include "ui/pages/play_page.h"
#include "ui/widgets/suggestion_card.h"

namespace quadrille::ui {

class WatchControls;

/// The page of a local table. It adds the coach, the choice of players and rules, and the pause.
class LocalPlayPage : public PlayPage {
    Q_OBJECT

public:
    LocalPlayPage(const GameModule& module, LocalTable& table, const Profiles& profiles);

    LocalTable& localTable() const { return table_; }
    LiveCoach& coach() { return coach_; }
    WatchControls& watchControls() const { return *watchControls_; }

    QString title() const override { return tr("My own game"); }
    /// A hint is about the present position, so there is none while another is on show.
    bool offersHint() const override { return coach_.canHint() && !scene().isBrowsing(); }
    void askForHint() override;
    bool canRedo() const override { return table_.canRedo(); }
    void redo() override { table_.redo(); }
    bool canPause() const;
    void togglePause();

    /// An offer in the panel, which stands until it is answered or a game ends. Nothing withdraws
    /// it.
    void invite(std::optional<SuggestionCard::Offer> offer);
    /// An offer above the board, which stands until the game changes.
    void offer(SuggestionCard::Offer offer);
    /// A line under the cards, for how two people stand against each other.
    void setHeadToHead(const std::optional<Text>& line);
    /// To open a list beside. `index` is 0 for player 1.
    QWidget* anchorForPlayer(std::size_t index) const;
    QWidget* anchorForRules() const;

signals:
    void playerChoiceRequested(std::size_t index);
    void rulesChoiceRequested();

protected:
    PromptBar::Prompt prompt() override;
    void refreshControls() override;
    void onNewPosition(bool isNewGame, bool isAfterAMove) override;
    bool isMatched() const override {
        return table_.settings().matchesPlayer && !record().imported;
    }
    /// The buttons that pace two computers are nowhere else.
    bool worksWithoutPanel() const override { return record().humanCount() > 0; }
    bool event(QEvent* event) override;

private:
    PromptBar::Prompt turnPrompt();
    PromptBar::Prompt positionPrompt();
    void onAdviceChanged();
    void refreshRules();
    void refreshHelpButtons();

    LocalTable& table_;
    LiveCoach coach_;
    Text overlayKey_;
    bool showsOverlay_ = false;
    /// The key to the overlay stands in for the instruction until the human's next move.
    bool explainsOverlay_ = false;
    /// In this game.
    bool hasSeenAMove_ = false;
    bool isBehindADialog_ = false;
    std::optional<SuggestionCard::Offer> offer_;
    std::optional<Text> headToHeadLine_;
    QPushButton* rules_;
    QLabel* headToHead_;
    SuggestionCard* suggestion_;
    WatchControls* watchControls_;
    QPushButton* pause_;
    QPushButton* hint_;
    QPushButton* redo_;
    QPushButton* newGame_;
};

} // namespace quadrille::ui
