#pragma once

#include "core/training/learner.h"
#include "ui/theme/painting.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace quadrille::ui {

class DayCalendar;
class Tile;

/// Today's challenge, over a calendar from which an earlier day's can be chosen.
class DailyPanel : public QWidget {
    Q_OBJECT

public:
    DailyPanel(Learner learner, Artwork picture, QWidget* parent);

    const Learner& learner() const { return learner_; }
    void refresh();

signals:
    void dayChosen(QDate day);

private:
    void refreshDay();

    Learner learner_;
    Artwork picture_;
    Tile* day_;
    QPushButton* copy_;
    QPushButton* earlier_;
    QLabel* month_;
    QPushButton* later_;
    DayCalendar* calendar_;
};

} // namespace quadrille::ui
