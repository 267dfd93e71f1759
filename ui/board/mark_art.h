#pragma once

#include "core/game/board_mark.h"

#include <QPainter>

// The coach's marks on any board. None depends on its colour alone.

namespace quadrille::ui {

struct MarkCanvas {
    /// From cells to the painter's pixels.
    QTransform cellsToPixels;
    /// Paints a piece inside the unit square.
    std::function<void(QPainter&, Colour)> paintPiece;
    Colour lightColour = Colour::First;
};

void paintMarks(QPainter& painter, const MarkCanvas& canvas, const BoardMarks& marks);
/// What the marks say of one cell, for someone who cannot see them.
QStringList describeMarks(const BoardMarks& marks, Cell cell);

} // namespace quadrille::ui
