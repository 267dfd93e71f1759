#pragma once

#include "core/play/live_coach.h"
#include "ui/pages/play_page.h"

namespace quadrille::ui {

class SpeechBubble;
class WatchControls;

/// The page of a local table. It adds the coach, the choice of players and rules, and the pause.
class LocalPlayPage : public PlayPage {
    Q_OBJECT

public:
    struct Offer {
        Text reason;
        Text action;
        std::function<void()> accept;
    };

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

    void setMedals(const Medals& medals);
    /// The banner of the game that has just ended shows the medal that it earned.
    void celebrate(Medal medal);
    void setShowsRemarks(bool shows);
    /// An offer above the board, which stands until the game changes.
    void offer(Offer offer);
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
    Medals medals() const override { return medals_; }
    /// The buttons that pace two computers are nowhere else.
    bool worksWithoutPanel() const override { return record().humanCount() > 0; }
    bool event(QEvent* event) override;

private:
    PromptBar::Prompt turnPrompt();
    PromptBar::Prompt positionPrompt();
    void onAdviceChanged();
    void refreshRules();
    void refreshRemark();
    void refreshHelpButtons();

    LocalTable& table_;
    LiveCoach coach_;
    const GameModule& module_;
    Medals medals_;
    Medal justWon_ = Medal::None;
    bool showsRemarks_ = true;
    bool showsOverlay_ = false;
    /// The key to the overlay stands in for the instruction until the human's next move.
    bool explainsOverlay_ = false;
    /// In this game.
    bool hasSeenAMove_ = false;
    bool isBehindADialog_ = false;
    std::optional<Offer> offer_;
    std::optional<Text> headToHeadLine_;
    QPushButton* rules_;
    QLabel* headToHead_;
    SpeechBubble* remark_;
    WatchControls* watchControls_;
    QPushButton* pause_;
    QPushButton* hint_;
    QPushButton* redo_;
    QPushButton* newGame_;
};

} // namespace quadrille::ui
