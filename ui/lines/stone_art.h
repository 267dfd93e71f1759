#pragma once

#include "core/lines/rules.h"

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

/// Pente is played with white and dark blue glass, and five in a row with white and black.
enum class StoneKind : std::uint8_t { White, Blue, Black };
StoneKind stoneOf(const lines::Rules& rules, Colour colour);

void paintWood(QPainter& painter, const QRectF& board, double cornerRadius);
/// A glass stone and its shadow, which reaches a third of the radius further.
void paintStone(QPainter& painter, QPointF centre, double radius, StoneKind stone);
/// One of each, in the unit square.
void paintBothStones(QPainter& painter, StoneKind dark);
/// A stone from a picture that is kept for each size, which is far quicker for a boardful.
void paintCachedStone(QPainter& painter, QPointF centre, double radius, StoneKind stone);

} // namespace quadrille::ui
