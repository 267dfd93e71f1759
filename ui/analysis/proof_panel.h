#pragma once

#include "core/play/background_task.h"
#include "ui/pages/game_scene.h"

class QLabel;

namespace quadrille::ui {

class PointedTable;

/// One step of a proof, for the scene's position: the winning move, or each defence with its
/// answer. It works only while it can be seen.
class ProofPanel : public QWidget {
    Q_OBJECT

public:
    ProofPanel(const GameScene& scene, QWidget* parent);

    /// Follows the scene's node and the window's language.
    void refresh();
    /// The row that is being pointed at.
    BoardMarks marks() const;

signals:
    void marksChanged();
    void movesChosen(const std::vector<std::string>& moves);

protected:
    void showEvent(QShowEvent* /*event*/) override { restart(); }
    void hideEvent(QHideEvent* /*event*/) override { task_.cancel(); }

private:
    void restart();
    QString verdict() const;
    void showRows();

    const GameScene& scene_;
    QLabel* verdict_;
    PointedTable* table_;
    std::vector<std::string> moves_;
    /// Where many defences have the same answer, they share a row.
    std::vector<AnalysisLines> rows_;
    BackgroundTask task_;
};

} // namespace quadrille::ui
