#pragma once

#include "core/play/history.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTabBar;
class QTableView;

namespace quadrille::desktop {

class HistoryModel;
class ResultsView;

/// The statistics of each game above the list of its past games.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(History& history, int gameIndex, QWidget* parent);

signals:
    void replayWanted(const QString& path);

private:
    const GameKind& kind() const;
    void arrange();
    void showGame();
    void showPlayer();
    void replay();

    const History& history_;
    QTabBar* games_;
    QComboBox* player_;
    ResultsView* results_;
    HistoryModel* model_;
    QTableView* list_;
    QLabel* remark_;
    QPushButton* replay_;
};

} // namespace quadrille::desktop
