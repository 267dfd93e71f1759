#pragma once

#include "core/morpion/rules.h"
#include "ui/lines/stone_board.h"

namespace quadrille::ui {

/// Crosses and circles on squared paper, unless it is told to show stones.
class MorpionBoard : public StoneBoard {
    Q_OBJECT

public:
    using StoneBoard::StoneBoard;

    void setLook(bool hasStones, Colour crosses);
    QString stateOf(Cell cell) const override;

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    void paintPiece(QPainter& painter, Colour colour) const override;
    QColor labelColour() const override;
    bool isLabelledAllRound() const override;

private:
    void paintPenMarks(QPainter& painter) const;
    void paintMark(QPainter& painter, Cell square, Colour colour, double drawn) const;

    bool hasStones_ = false;
    Colour crosses_ = Colour::First;
};

} // namespace quadrille::ui
