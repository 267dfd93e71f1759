#pragma once

#include "ui/analysis/study.h"
#include "ui/pages/game_scene.h"

class QPushButton;

namespace quadrille::ui {

class ExplorerFilter;
class PointedTable;
class TableCard;

/// The way to practise the scene's repertoire, and where the library's games leave it. It asks only
/// while it can be seen.
class RepertoirePanel : public QWidget {
    Q_OBJECT

public:
    RepertoirePanel(const GameScene& scene, Study& study, const ExplorerFilter& filter,
                    QWidget* parent);

    /// Follows the scene's record and the window's language.
    void reload();
    /// The move that was last chosen, while its position is on show.
    BoardMarks marks() const;

signals:
    void nodeRequested(quadrille::NodeId node);
    void practiceRequested();

protected:
    void showEvent(QShowEvent* /*event*/) override { reload(); }
    void hideEvent(QHideEvent* /*event*/) override { task_.cancel(); }

private:
    void showDepartures(const Result<library::Departures>& found);

    const GameScene& scene_;
    Study& study_;
    const ExplorerFilter& filter_;
    QPushButton* practise_;
    TableCard* card_;
    PointedTable* table_;
    std::vector<library::Departure> departures_;
    std::optional<library::Departure> chosen_;
    BackgroundTask task_;
};

} // namespace quadrille::ui
