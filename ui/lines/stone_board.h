#pragma once

#include "core/lines/rules.h"
#include "ui/board/board_widget.h"

namespace quadrille::ui {

/// Stones on the points of a wooden board.
class StoneBoard : public BoardWidget {
    Q_OBJECT

public:
    using BoardWidget::BoardWidget;

    void setState(lines::State state);
    /// For whom a capture is good news. With nobody, every capture is.
    void setViewer(std::optional<Colour> viewer) { viewer_ = viewer; }
    QString stateOf(Cell cell) const override;
    QString columnLabel(int column) const override;
    Colour lightColour() const override { return state_.rules.white(); }

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    void paintPiece(QPainter& painter, Colour colour) const override;
    QColor labelColour() const override;
    std::optional<Cell> cellNamed(const QString& name) const override;
    bool event(QEvent* event) override;

    const lines::State& state() const { return state_; }
    bool isForbidden(Cell point) const { return std::ranges::count(forbidden_, point) > 0; }
    /// Marks the points that renju forbids to the side to move.
    void paintForbiddenPoints(QPainter& painter, const QColor& ink) const;
    /// The square that the next stone must go in, and the fifth moves on offer.
    void paintTaraguchiGuides(QPainter& painter, const QColor& ink) const;

private:
    bool isOnOffer(Cell point) const;
    bool takesAStone(Cell point) const;
    void paintStarPoints(QPainter& painter) const;
    void paintGhost(QPainter& painter, Cell point, Colour colour, double opacity) const;
    void paintOpeningGuides(QPainter& painter) const;
    void paintTaken(QPainter& painter, const std::vector<Cell>& points, Colour colour) const;
    void paintStones(QPainter& painter) const;
    void paintCaptureCount(QPainter& painter, const std::vector<Cell>& points, Colour colour) const;
    void paintWinningLines(QPainter& painter) const;

    lines::State state_;
    std::optional<Colour> viewer_;
    std::vector<Cell> forbidden_;
};

} // namespace quadrille::ui
