#pragma once

#include "core/people/profiles.h"
#include "core/statistics/statistics.h"
#include "ui/widgets/graph.h"

#include <QWidget>

class QHBoxLayout;
class QTableWidget;
class QVBoxLayout;

namespace quadrille::ui {

/// One player's statistics in one game: the main figures, a chart, and a row for each opponent.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    explicit ResultsView(QWidget* parent);

    /// The games come oldest first.
    void present(const GameKind& kind, std::span<const GameSummary> games, const Profiles& profiles,
                 const std::string& profile);

private:
    void addTile(const QString& name, const QString& figure, const QString& caption);
    void presentTiles(const GameKind& kind, const Statistics& statistics);
    void presentRatings(const GameKind& kind, std::span<const GameSummary> games,
                        const std::string& profile);
    void addRatingGraph(Graph::Content content);
    void presentOpponents(const GameKind& kind, const Statistics& statistics,
                          const Profiles& profiles);

    QHBoxLayout* tiles_;
    QVBoxLayout* graphs_;
    QTableWidget* levels_;
};

} // namespace quadrille::ui
