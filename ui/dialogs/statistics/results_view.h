#pragma once

#include "core/statistics/statistics.h"

#include <QWidget>

class QHBoxLayout;
class QTableWidget;

namespace quadrille::ui {

class Graph;

/// One player's statistics in one game: the main figures, a chart, and a row for each level.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    explicit ResultsView(QWidget* parent);

    void present(const GameKind& kind, const Statistics& statistics);

private:
    void addTile(const QString& name, const QString& figure, const QString& caption);
    void presentTiles(const GameKind& kind, const Statistics& statistics);
    void presentProgress(const std::vector<double>& results);
    void presentLevels(const GameKind& kind, const Statistics& statistics);

    QHBoxLayout* tiles_;
    Graph* progress_;
    QTableWidget* levels_;
};

} // namespace quadrille::ui
