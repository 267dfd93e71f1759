#pragma once

#include "core/play/game_table.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace quadrille::ui {

/// Pause, step and speed, shown while two computers play.
class WatchControls : public QWidget {
    Q_OBJECT

public:
    WatchControls(GameTable& table, QWidget* parent);

    void refresh();

private:
    GameTable& table_;
    QPushButton* pause_;
    QPushButton* step_;
    QLabel* speedLabel_;
    QSlider* speed_;
};

} // namespace quadrille::ui
