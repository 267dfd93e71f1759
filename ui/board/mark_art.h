#pragma once

#include "core/game/coach.h"

#include <QPainter>

// The coach's marks on any board. Each kind has its own shape, so none depends on its colour.

namespace quadrille::ui {

struct MarkCanvas {
    /// From cells to the painter's pixels.
    QTransform cellsToPixels;
    /// Paints a side's piece inside the unit square.
    std::function<void(QPainter&, Side)> paintPiece;
};

void paintMarks(QPainter& painter, const MarkCanvas& canvas, const BoardMarks& marks);
/// What the notes say of one cell, for someone who cannot see them.
QStringList describeMarks(const BoardMarks& marks, Cell cell);

} // namespace quadrille::ui
