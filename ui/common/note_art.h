#pragma once

#include "core/base/coach.h"

#include <QPainter>

// The coach's marks on any board. Each kind has its own shape, so none depends on its colour.

namespace quadrille::ui {

struct NoteCanvas {
    /// From cells to the painter's pixels.
    QTransform cellsToPixels;
    /// Paints a side's piece inside the unit square.
    std::function<void(QPainter&, Side)> paintPiece;
};

void paintNotes(QPainter& painter, const NoteCanvas& canvas, const Notes& notes);
/// What the notes say of one cell, for someone who cannot see them.
QStringList tellNotes(const Notes& notes, Cell cell);

} // namespace quadrille::ui
