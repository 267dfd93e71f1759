#pragma once

#include "core/pente/rules.h"
#include "ui/common/board_widget.h"

namespace quadrille::ui {

class PenteBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void setState(pente::State state);
    QString stateOf(Cell cell) const override;

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    void paintPiece(QPainter& painter, Side side) const override;
    QColor labelColour() const override;

private:
    void paintOpeningGuides(QPainter& painter) const;
    void paintCaptured(QPainter& painter) const;
    void paintStones(QPainter& painter) const;
    void paintWinningLines(QPainter& painter) const;

    pente::State state_;
};

} // namespace quadrille::ui
