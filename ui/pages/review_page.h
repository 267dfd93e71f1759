#pragma once

#include "core/play/background_task.h"
#include "ui/pages/replay_page.h"

class QProgressBar;

namespace quadrille::ui {

class Graph;

/// A replay with the coach's verdict on every move. It can be browsed while the coach works.
class ReviewPage : public ReplayPage {
    Q_OBJECT

public:
    ReviewPage(const GameModule& module, Record record);

signals:
    void reviewed(const quadrille::Record& record, const quadrille::Review& review);
    /// A new game that begins with the position on show.
    void playOnRequested(const quadrille::Record& record);

protected:
    void refresh() override;
    void refreshPrompt() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeReview(Review review);
    void showTurningPoint();
    void toggleBetterLine();
    void playOn();
    /// That of the last move on show.
    const Judgement* judgement() const;
    bool showsBetterLine() const { return betterLineOf_ == shownNode(); }
    PromptBar::Prompt promptFor(const Judgement& judged);
    QString summaryOf(Seat seat) const;
    void drawGraph();

    Graph* graph_;
    QProgressBar* progress_;
    QPushButton* turningPoint_;
    QPushButton* playOn_;
    std::optional<Review> review_;
    /// The move whose better line is wanted.
    std::optional<NodeId> betterLineOf_;
    BackgroundTask reviewTask_;
};

} // namespace quadrille::ui
