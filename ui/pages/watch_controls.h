#pragma once

#include "core/play/local_table.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace quadrille::ui {

/// Pause, step and speed, shown while two computers play.
class WatchControls : public QWidget {
    Q_OBJECT

public:
    WatchControls(LocalTable& table, QWidget* parent);

    void refresh();
    void setSpeed(int notch);

signals:
    void speedChosen(int notch);

private:
    LocalTable& table_;
    QPushButton* pause_;
    QPushButton* step_;
    QLabel* speedLabel_;
    QSlider* speed_;
};

} // namespace quadrille::ui
