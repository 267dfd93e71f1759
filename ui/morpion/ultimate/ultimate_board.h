#pragma once

#include "core/morpion/ultimate/rules.h"
#include "ui/board/board_widget.h"

namespace quadrille::ui {

class UltimateBoard : public BoardWidget {
    Q_OBJECT

public:
    explicit UltimateBoard(QWidget* parent);

    /// The cursor goes to the grid to play in.
    void setState(ultimate::State state, Colour crosses);
    QString columnLabel(int column) const override;
    QString stateOf(Cell cell) const override;

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    void paintPiece(QPainter& painter, Colour colour) const override;
    QColor labelColour() const override;
    bool isLabelledAllRound() const override { return false; }
    std::optional<Cell> cellNamed(const QString& name) const override;

private:
    /// Where the opponent would have to play after that square.
    void paintDestination(QPainter& painter, Cell square, const ultimate::State& after) const;

    ultimate::State state_;
    Colour crosses_ = Colour::First;
};

} // namespace quadrille::ui
