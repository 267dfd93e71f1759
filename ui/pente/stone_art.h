#pragma once

#include "core/game/colour.h"

#include <QPainter>

namespace quadrille::ui {

/// Maple in the light theme, and walnut in the dark one.
struct WoodColours {
    QColor lit;
    QColor shaded;
    QColor grain;
    QColor lines;
    QColor frame;
    QColor labels;
    /// For whatever is drawn on the board to catch the eye.
    QColor marks;
};
const WoodColours& woodColours();

void paintWood(QPainter& painter, const QRectF& board, double cornerRadius);
/// A glass stone and its shadow, which reaches a third of the radius further.
void paintStone(QPainter& painter, QPointF centre, double radius, Colour colour);
/// One of each, in the unit square.
void paintBothStones(QPainter& painter);
/// A stone from a picture that is kept for each size, which is far quicker for a boardful.
void paintCachedStone(QPainter& painter, QPointF centre, double radius, Colour colour);

} // namespace quadrille::ui
