#pragma once

#include "core/game/review_summary.h"
#include "core/play/background_task.h"
#include "ui/pages/game_scene.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace quadrille::ui {

class Graph;

/// The coach's review of the scene's main line: a summary, the moments that mattered and a graph.
/// It begins its work once it is seen.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(const GameScene& scene, QWidget* parent);

    /// Follows the scene's tree and node, and the window's language.
    void refresh();
    /// Null until the main line has been reviewed.
    const ReviewSummary* summary() const { return review_ ? &summary_ : nullptr; }
    /// Null for a move that has not been judged. A review outlives a change of the main line until
    /// the panel is seen again.
    const Judgement* judgementOf(NodeId node) const;
    std::map<NodeId, Verdict> verdicts() const;
    void offerPractice(std::function<void()> practise);

signals:
    void reviewed(const quadrille::Review& review);
    void nodeRequested(quadrille::NodeId node);
    void momentRequested(quadrille::NodeId node);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void hideEvent(QHideEvent* /*event*/) override { task_.cancel(); }

private:
    void startReview();
    void showSummary();
    void drawGraph();

    const GameScene& scene_;
    QLabel* praise_;
    std::array<QPushButton*, 3> moments_{};
    QProgressBar* progress_;
    Graph* graph_;
    QPushButton* practice_;
    std::function<void()> practise_;
    /// The line that the review is of. After an undo, another move may have the same id, but not
    /// the same position.
    std::vector<std::pair<NodeId, std::string>> line_;
    std::optional<Review> review_;
    ReviewSummary summary_;
    BackgroundTask task_;
};

} // namespace quadrille::ui
