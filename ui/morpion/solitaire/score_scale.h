#pragma once

#include "core/morpion/solitaire/sheet.h"

#include <QWidget>

namespace quadrille::ui {

/// A score of morpion solitaire beside its milestones, which stand at even steps up to the record.
class ScoreScale : public QWidget {
    Q_OBJECT

public:
    ScoreScale(morpion::solitaire::Lines lines, QWidget* parent);

    void setScore(int score);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    morpion::solitaire::Lines lines_;
    int score_ = 0;
};

} // namespace quadrille::ui
