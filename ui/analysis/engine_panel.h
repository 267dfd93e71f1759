#pragma once

#include "core/play/background_task.h"
#include "ui/analysis/study.h"
#include "ui/pages/game_scene.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace quadrille::ui {

class PointedTable;

/// The engine's best lines in the scene's position. It works only while it can be seen.
class EnginePanel : public QWidget {
    Q_OBJECT

public:
    EnginePanel(const GameScene& scene, Study& study, QWidget* parent);

    /// Follows the scene's node and the window's language.
    void refresh();
    bool isThinking() const { return task_.isRunning(); }
    const AnalysisLines& lines() const { return lines_; }
    /// The button that leads to the proof is offered only where there is room for that.
    void setProofOffered(bool isOffered);
    /// While it is, the engine rests.
    bool isProofWanted() const;
    /// The line that is being pointed at.
    BoardMarks marks() const;

signals:
    void marksChanged();
    void proofToggled();
    void moveChosen(const std::string& move);

protected:
    void showEvent(QShowEvent* /*event*/) override;
    void resizeEvent(QResizeEvent* /*event*/) override { fitRows(); }
    void hideEvent(QHideEvent* /*event*/) override { task_.cancel(); }

private:
    void restart();
    void showLines();
    void fitRows();

    const GameScene& scene_;
    Study& study_;
    QCheckBox* switch_;
    QPushButton* prove_;
    QLabel* heading_;
    PointedTable* table_;
    /// The position that is analysed, and the moves that lead to it.
    PositionPtr position_;
    std::vector<std::string> moves_;
    AnalysisLines lines_;
    BackgroundTask task_;
};

} // namespace quadrille::ui
