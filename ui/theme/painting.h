#pragma once

#include "core/base/cell.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPainter>

#include <functional>

// Small tools for vector art.

namespace quadrille::ui {

/// Restores the painter at the end of the scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
    ~PainterScope() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& painter_;
};

/// On a board, one unit is one cell.
inline QPointF centreOf(Cell cell) {
    return {cell.column + 0.5, cell.row + 0.5};
}
inline QRectF squareOf(Cell cell) {
    return {QPointF(cell.column, cell.row), QSizeF(1, 1)};
}

QColor faded(QColor colour, double opacity);
QPen roundPen(const QBrush& brush, double width);
QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);
void fillDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush);
void drawRing(QPainter& painter, QPointF centre, double radius, const QPen& pen);
/// Points at `outer` from the centre, and hollows at `inner`.
QPolygonF starAt(QPointF centre, int points, double outer, double inner);
/// In pixels.
void paintCentred(QPainter& painter, QPointF centre, const QString& text);
/// In pixels: what a board casts on the window.
void paintShadow(QPainter& painter, const QRectF& frame);

using Artwork = std::function<void(QPainter&)>;
/// The artwork paints inside the square from (0, 0) to (1, 1), as it does for an icon.
void paintInto(QPainter& painter, const QRectF& square, const Artwork& artwork);
/// Paints `artwork` moved to `origin`, from a picture that is kept for each name and scale. That is
/// far quicker for art that recurs. `bounds` encloses the artwork, which must depend on the name
/// and the theme alone.
void paintCached(QPainter& painter, QPointF origin, const QString& name, const QRectF& bounds,
                 const Artwork& artwork);
QIcon iconOf(const Artwork& artwork);

} // namespace quadrille::ui
