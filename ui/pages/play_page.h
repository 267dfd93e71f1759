#pragma once

#include "core/play/live_coach.h"
#include "ui/pages/record_page.h"
#include "ui/widgets/suggestion_card.h"

class QBoxLayout;

namespace quadrille::ui {

class WatchControls;

/// The page on which a game is played. It is the same for every game.
class PlayPage : public RecordPage {
    Q_OBJECT

public:
    PlayPage(const GameModule& module, GameTable& table);

    LiveCoach& coach() { return coach_; }
    bool offersHint() const override { return coach_.canHint(); }
    void askForHint() override;
    /// Asks first in a network game, where it cannot be undone.
    void resign();
    /// Adds a widget to the panel, under the moves.
    void addToPanel(QWidget* widget);
    /// It comes before the turn, while the table is linked.
    void setNetworkPrompt(std::optional<PromptBar::Prompt> news);
    /// It stands until the game changes.
    void offer(SuggestionCard::Offer offer);

signals:
    void settingsRequested();

protected:
    void refresh() override;
    void browseTo(std::size_t stepCount) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Names one position of one game.
    using Moment = std::pair<std::string, std::size_t>;

    Moment moment() const;
    void onGameChanged();
    void onAdviceChanged();
    void refreshControls();
    void refuse(const QString& reason);
    PromptBar::Prompt turnPrompt(const QString& headline);
    PromptBar::Prompt prompt();

    LiveCoach coach_;
    Text overlayKey_;
    bool showsOverlay_ = false;
    /// The key to the overlay stands in for the instruction until the player moves on.
    bool explainsOverlay_ = false;
    std::optional<PromptBar::Prompt> networkPrompt_;
    SuggestionCard* suggestion_;
    WatchControls* watchControls_;
    QPushButton* hint_;
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* newGame_;
    QPushButton* resign_;
    QBoxLayout* undoRow_ = nullptr;
    QBoxLayout* newGameRow_ = nullptr;
    /// Set while an earlier position is on show.
    std::optional<std::size_t> browsed_;
    Moment followed_ = moment();
    bool justMoved_ = false;
};

} // namespace quadrille::ui
