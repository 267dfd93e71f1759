#pragma once

#include "ui/naval/sea_board.h"

class QBoxLayout;
class QPushButton;
class QSpacerItem;

namespace quadrille::ui {

/// Shares a widget's room between two seas and a row of buttons under them.
class SeaLayout {
public:
    /// The left sea comes first. The last button gives the row its height.
    SeaLayout(QWidget& owner, std::array<SeaBoard*, 2> seas,
              std::initializer_list<QPushButton*> buttons);

    /// How wide a chart would be, in pixels, if the owner had that room.
    int boardWidthIn(QSize room) const;
    /// When cells get small, `busy` takes room from the other sea, unless it is null.
    void arrange(const QWidget* busy);

private:
    bool suitsStacking() const;

    QWidget& owner_;
    std::array<SeaBoard*, 2> seas_;
    QBoxLayout* seaRow_;
    /// Keeps the buttons' row when they are hidden, so that the charts stay put.
    QSpacerItem* buttonRoom_;
    QPushButton* button_ = nullptr;
};

} // namespace quadrille::ui
