#pragma once

#include "core/morpion/solitaire/sheet.h"
#include "ui/theme/painting.h"

// Morpion solitaire in pen. Each point is drawn at the centre of the cell of the same name.

namespace quadrille::ui {

using SheetMove = morpion::solitaire::Move;

/// The paper's own lines pass through the points.
void paintSheetPaper(QPainter& painter, const QRectF& frame, Size size, double cornerRadius);
void paintGreekCross(QPainter& painter);
/// It stops short of its ends, so that two lines that touch stay two.
void paintSheetLine(QPainter& painter, SheetMove move, const QColor& ink, double width,
                    double progress = 1);
/// A game of a few moves, in the unit square.
Artwork sheetPicture(morpion::solitaire::Lines lines);

} // namespace quadrille::ui
