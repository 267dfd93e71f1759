#pragma once

#include "core/base/grid.h"

#include <QPainter>

// The sea chart and the marks that shots leave on it, in cells.

namespace quadrille::ui {

/// The colours of the chart in the current theme.
struct ChartColours {
    QColor margin;
    QColor shallows;
    QColor deeps;
    QColor ink;
    /// Sets a mark off from whatever lies under it.
    QColor halo;
    QColor shade;
    QColor hit;
};
const ChartColours& chartColours();

void paintSeaChart(QPainter& painter, const QRectF& frame, Size sea, double cornerRadius);
/// Fills the unit square with water, and leaves the painter set for the cells of that sea.
void paintSeaTile(QPainter& painter, Size sea);
void paintMiss(QPainter& painter, Cell cell);
/// `size` is 1 for a hit on a ship afloat.
void paintHit(QPainter& painter, Cell cell, double size);
/// Shading for water that is known to be empty.
void paintEmptyWater(QPainter& painter, Cell cell);
/// Rings that spread from a shot.
void paintSplash(QPainter& painter, Cell cell, double progress);
/// Frames a cell that the last move fired at in vain.
void paintMissedFrame(QPainter& painter, Cell cell, double progress);
/// Frames the cells that the last move struck: round and green for good news, and dashed and red
/// for bad.
void paintStruckFrame(QPainter& painter, const QRectF& cells, bool isGood, double progress);
/// A shot of a salvo that has been named, and not yet fired.
void paintTarget(QPainter& painter, Cell cell);
/// The flash of a hit, which leaves nothing behind.
void paintBurst(QPainter& painter, Cell cell, double progress);
void paintSights(QPainter& painter, Cell cell, Size sea);
void paintCurtain(QPainter& painter, Size sea);
/// In the unit square: white on blue for the home fleet, red on white for the other.
void paintAnchorBadge(QPainter& painter, bool isHome);

} // namespace quadrille::ui
