#pragma once

#include "core/statistics/history.h"
#include "ui/pages/game_module.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTabBar;
class QTableView;

namespace quadrille::ui {

class HistoryModel;
class ResultsView;

/// The statistics of each game above the list of its past games.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens on that game and that player.
    StatisticsDialog(const GameModules& modules, History& history, const Profiles& profiles,
                     int gameIndex, std::string profile, QWidget* parent);

signals:
    void replayRequested(const QString& path);

private:
    const GameKind& kind() const;
    void arrange();
    void showGame();
    void showPlayer();
    void replay();

    GameModules modules_;
    const History& history_;
    const Profiles& profiles_;
    std::string firstShown_;
    QTabBar* games_;
    QComboBox* player_;
    ResultsView* results_;
    HistoryModel* model_;
    QTableView* list_;
    QLabel* remark_;
    QPushButton* replay_;
};

} // namespace quadrille::ui
