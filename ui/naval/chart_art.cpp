#include "ui/naval/chart_art.h"

#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <cmath>
#include <numbers>

namespace quadrille::ui {
namespace {

constexpr QColor navy(0x1b, 0x45, 0x60);

/// White shows far more on dark water.
QColor foam(double opacity) {
    return faded(Qt::white, theme().kind == Theme::Kind::Light ? opacity : 0.35 * opacity);
}

QRectF waterOf(Size sea) {
    return {QPointF(), QSizeF(sea.columns, sea.rows)};
}

/// Depth contours round a shoal, in the unit square.
void paintShoal(QPainter& painter, QPointF centre, double phase) {
    for (int depth = 1; depth <= 4; ++depth) {
        QPolygonF contour;
        for (int i = 0; i < 90; ++i) {
            const double angle = i * std::numbers::pi / 45;
            const double radius = 0.105 * depth *
                                  (1 + 0.13 * std::sin(3 * angle + phase + depth * 0.35) +
                                   0.05 * std::sin(7 * angle + 2 * phase));
            contour << centre + QPointF(std::cos(angle), std::sin(angle)) * radius;
        }
        painter.setPen(QPen(foam(0.3), 0.002));
        painter.setBrush(foam(0.07));
        painter.drawPolygon(contour);
    }
}

void paintCompassRose(QPainter& painter, QPointF centre, double radius) {
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(radius, radius);
    drawRing(painter, {}, 0.7, QPen(faded(chartColours().ink, 0.1), 0.02));
    painter.setPen(Qt::NoPen);
    for (int point = 0; point < 8; ++point) {
        const double reach = point % 2 == 0 ? 1 : 0.6;
        for (const double flank : {-1.0, 1.0}) {
            painter.setBrush(flank < 0 ? faded(chartColours().ink, 0.11) : foam(0.3));
            painter.drawPolygon(QPolygonF({{0, 0}, {0, -reach}, {0.1 * flank, -0.24}}));
        }
        painter.rotate(45);
    }
}

/// The black and white scale that frames a chart.
void paintNeatline(QPainter& painter, Size sea) {
    const double width = 0.008 * std::max(sea.rows, sea.columns);
    for (int column = 0; column < sea.columns; column += 2)
        for (const double y : {-width, 1.0 * sea.rows})
            painter.fillRect(QRectF(column, y, 1, width), chartColours().ink);
    for (int row = 0; row < sea.rows; row += 2)
        for (const double x : {-width, 1.0 * sea.columns})
            painter.fillRect(QRectF(x, row, width, 1), chartColours().ink);
    painter.setPen(QPen(chartColours().ink, width / 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(waterOf(sea));
    painter.drawRect(waterOf(sea).adjusted(-width, -width, width, width));
}

} // namespace

const ChartColours& chartColours() {
    static const PerTheme<ChartColours> all{
        {{0xfcf7e9, 0xb4dde6, 0x86bdd6, navy, Qt::white, faded(navy, 0.22), 0xd9331f},
         {0x1d2a36, 0x235a78, 0x163a58, 0xc4dfee, 0x0b1a27, faded(0x020a12, 0.45), 0xff7a5c},
         {Qt::black, Qt::black, Qt::black, 0xffffff, Qt::black, 0x3c3c3c, 0xffe600}}};
    return themed(all);
}

void paintSeaChart(QPainter& painter, const QRectF& frame, Size sea, double cornerRadius) {
    const bool isPlain = theme().isHighContrast();
    painter.setPen(QPen(isPlain ? Qt::white : theme().border, cornerRadius / 8));
    painter.setBrush(chartColours().margin);
    painter.drawRoundedRect(frame, cornerRadius, cornerRadius);

    paintInto(painter, waterOf(sea), [isPlain](QPainter& unit) {
        if (isPlain)
            return;
        QLinearGradient depth(0, 0, 0.7, 1);
        depth.setStops({{0, chartColours().shallows}, {1, chartColours().deeps}});
        unit.setClipRect(QRectF(0, 0, 1, 1));
        unit.fillRect(QRectF(0, 0, 1, 1), depth);
        paintShoal(unit, {0.93, 0.1}, 1);
        paintShoal(unit, {0.08, 0.9}, 4);
    });
    const double side = std::min(sea.rows, sea.columns);
    if (!isPlain)
        paintCompassRose(painter, QPointF(sea.columns - 0.2 * side, sea.rows - 0.2 * side),
                         0.16 * side);

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(faded(chartColours().ink, isPlain ? 0.7 : 0.22), 0));
    for (int row = 1; row < sea.rows; ++row)
        painter.drawLine(QLineF(0, row, sea.columns, row));
    for (int column = 1; column < sea.columns; ++column)
        painter.drawLine(QLineF(column, 0, column, sea.rows));
    painter.setRenderHint(QPainter::Antialiasing);
    paintNeatline(painter, sea);
}

void paintSeaTile(QPainter& painter, Size sea) {
    QLinearGradient depth(0, 0, 0.7, 1);
    depth.setStops({{0, chartColours().shallows}, {1, chartColours().deeps}});
    painter.setPen(QPen(faded(chartColours().ink, 0.5), 0.015));
    painter.setBrush(depth);
    painter.drawRoundedRect(QRectF(0.01, 0.01, 0.98, 0.98), 0.08, 0.08);
    const double cell = 0.94 / std::max(sea.rows, sea.columns);
    painter.translate(0.5, 0.5);
    painter.scale(cell, cell);
    painter.translate(-waterOf(sea).center());
    painter.setPen(QPen(faded(chartColours().ink, 0.14), 0));
    for (int row = 1; row < sea.rows; ++row)
        painter.drawLine(QLineF(0, row, sea.columns, row));
    for (int column = 1; column < sea.columns; ++column)
        painter.drawLine(QLineF(column, 0, column, sea.rows));
}

void paintEmptyWater(QPainter& painter, Cell cell) {
    const double inset = theme().isHighContrast() ? 0.05 : 0;
    painter.fillRect(squareOf(cell).adjusted(inset, inset, -inset, -inset), chartColours().shade);
}

void paintMiss(QPainter& painter, Cell cell) {
    paintCached(painter, centreOf(cell), "miss", {-0.2, -0.2, 0.4, 0.4}, [](QPainter& once) {
        fillDisc(once, {}, 0.17, faded(chartColours().halo, 0.75));
        fillDisc(once, {}, 0.11, chartColours().ink);
    });
}

void paintHit(QPainter& painter, Cell cell, double size) {
    paintCached(painter, centreOf(cell), "hit " + QString::number(size), {-0.4, -0.4, 0.8, 0.8},
                [size](QPainter& once) {
                    once.scale(size, size);
                    for (const QPen& pen : {roundPen(chartColours().halo, 0.23),
                                            roundPen(chartColours().hit, 0.13)}) {
                        once.setPen(pen);
                        once.drawLines(
                            {QLineF(-0.22, -0.22, 0.22, 0.22), QLineF(-0.22, 0.22, 0.22, -0.22)});
                    }
                });
}

void paintSplash(QPainter& painter, Cell cell, double progress) {
    if (progress < 1)
        for (const double reach : {0.7, 1.2})
            drawRing(painter, centreOf(cell), 0.15 + reach * progress,
                     QPen(faded(Qt::white, 1 - progress), 0.12));
}

void paintMissedFrame(QPainter& painter, Cell cell, double progress) {
    painter.setPen(
        roundPen(faded(theme().kind == Theme::Kind::Light ? 0xe08e00 : 0xffd166, progress), 0.08));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(squareOf(cell).adjusted(0.05, 0.05, -0.05, -0.05), 0.14, 0.14);
}

void paintStruckFrame(QPainter& painter, const QRectF& cells, bool isGood, double progress) {
    const QRectF frame = cells.adjusted(-0.03, -0.03, 0.03, 0.03);
    QPen pen = roundPen(faded(isGood ? theme().good : theme().warning, progress), 0.12);
    if (!isGood)
        pen.setDashPattern({1.2, 1.8});
    painter.setBrush(Qt::NoBrush);
    for (const QPen& layer : {roundPen(faded(chartColours().halo, progress), 0.2), pen}) {
        painter.setPen(layer);
        painter.drawRoundedRect(frame, isGood ? 0.5 : 0.05, isGood ? 0.5 : 0.05);
    }
}

void paintTarget(QPainter& painter, Cell cell) {
    fillDisc(painter, centreOf(cell), 0.4, chartColours().halo);
    drawRing(painter, centreOf(cell), 0.28, QPen(theme().accent, 0.1));
    fillDisc(painter, centreOf(cell), 0.11, theme().accent);
}

void paintBurst(QPainter& painter, Cell cell, double progress) {
    if (progress >= 1)
        return;
    const double reach = 0.35 + 0.75 * std::sqrt(progress);
    painter.setPen(Qt::NoPen);
    for (const auto& [size, colour] :
         {std::pair{1.0, QColor(0xf2622e)}, {0.62, QColor(0xffe08a)}}) {
        painter.setBrush(faded(colour, 1 - progress * progress));
        painter.drawPolygon(starAt(centreOf(cell), 9, size * reach, 0.55 * size * reach));
    }
}

void paintSights(QPainter& painter, Cell cell, Size sea) {
    painter.fillRect(QRectF(0, cell.row, sea.columns, 1), foam(0.25));
    painter.fillRect(QRectF(cell.column, 0, 1, sea.rows), foam(0.25));
    const QPointF centre = centreOf(cell);
    drawRing(painter, centre, 0.27, roundPen(chartColours().ink, 0.05));
    for (const QPointF tick : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        painter.drawLine(centre + tick * 0.15, centre + tick * 0.4);
}

void paintCurtain(QPainter& painter, Size sea) {
    QLinearGradient folds(0, 0, sea.columns / 14.0, 0);
    folds.setSpread(QGradient::ReflectSpread);
    folds.setStops({{0, navy.darker(125)}, {1, navy.lighter(125)}});
    painter.fillRect(waterOf(sea), folds);
}

void paintAnchorBadge(QPainter& painter, bool isHome) {
    const QColor colour = isHome ? QColor(0x23618c) : QColor(0xb52b1a);
    fillDisc(painter, {0.5, 0.5}, 0.48, colour);
    if (!isHome)
        fillDisc(painter, {0.5, 0.5}, 0.43, Qt::white);
    drawRing(painter, {0.5, 0.25}, 0.06, roundPen(isHome ? Qt::white : colour, 0.06));
    painter.drawLines({QLineF(0.5, 0.32, 0.5, 0.78), QLineF(0.38, 0.41, 0.62, 0.41),
                       QLineF(0.26, 0.58, 0.34, 0.61), QLineF(0.74, 0.58, 0.66, 0.61)});
    painter.drawArc(QRectF(0.25, 0.28, 0.5, 0.5), 192 * 16, 156 * 16);
}

} // namespace quadrille::ui
