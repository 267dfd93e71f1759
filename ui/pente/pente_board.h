#pragma once

#include "core/lines/rules.h"
#include "ui/board/board_widget.h"

namespace quadrille::ui {

class PenteBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void setState(lines::State state);
    QString stateOf(Cell cell) const override;

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    void paintPiece(QPainter& painter, Colour colour) const override;
    QColor labelColour() const override;

private:
    void paintOpeningGuides(QPainter& painter) const;
    void paintTaken(QPainter& painter, const std::vector<Cell>& points, Colour colour) const;
    void paintStones(QPainter& painter) const;
    void paintWinningLines(QPainter& painter) const;

    lines::State state_;
};

} // namespace quadrille::ui
