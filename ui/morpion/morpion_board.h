#pragma once

#include "core/morpion/rules.h"
#include "ui/board/board_widget.h"

namespace quadrille::ui {

class MorpionBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void setState(morpion::State state, Colour crosses);
    QString stateOf(Cell cell) const override;

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    void paintPiece(QPainter& painter, Colour colour) const override;
    QColor labelColour() const override;

private:
    void paintMark(QPainter& painter, Cell square, Colour colour, double drawn) const;

    morpion::State state_{morpion::rulesFor(3, 3)};
    Colour crosses_ = Colour::First;
};

} // namespace quadrille::ui
