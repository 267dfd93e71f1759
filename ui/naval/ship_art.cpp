#include "ui/naval/ship_art.h"

#include "ui/naval/chart_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

#include <cmath>

// Each ship is drawn with its stern at x = 0, its bow at x = length and its keel on y = 0.

namespace quadrille::ui {
namespace {

constexpr QColor outline(0x22, 0x33, 0x44);
constexpr QColor darkSteel(0x4c, 0x5d, 0x6e);
constexpr QColor steel(0x8b, 0x9b, 0xa9);
constexpr QColor lightSteel(0xdd, 0xe4, 0xe9);
constexpr QColor teak(0xd8, 0xbd, 0x8c);

QPainterPath warshipHull(double length, double beam) {
    const double shoulder = length - std::min(1.35, length * 0.55);
    QPainterPath hull({0.2, -beam * 0.72});
    hull.cubicTo(0.45, -beam, 0.6, -beam, shoulder, -beam);
    hull.quadTo(length - 0.45, -beam, length - 0.06, 0);
    hull.quadTo(length - 0.45, beam, shoulder, beam);
    hull.cubicTo(0.6, beam, 0.45, beam, 0.2, beam * 0.72);
    hull.quadTo(0.04, 0, 0.2, -beam * 0.72);
    return hull;
}

QPainterPath carrierHull(double length) {
    QPainterPath hull;
    hull.addPolygon(QPolygonF({{0.1, -0.27},
                               {0.7, -0.3},
                               {1, -0.42},
                               {length - 1.5, -0.42},
                               {length - 1.15, -0.29},
                               {length - 0.08, -0.2},
                               {length - 0.08, 0.2},
                               {length - 1.05, 0.29},
                               {length - 1.3, 0.42},
                               {0.8, 0.42},
                               {0.55, 0.3},
                               {0.1, 0.27}}));
    hull.closeSubpath();
    return hull;
}

QPainterPath submarineHull() {
    QPainterPath hull({0.08, 0});
    hull.lineTo(0.12, -0.22);
    hull.lineTo(0.22, -0.22);
    hull.lineTo(0.32, -0.1);
    hull.cubicTo(0.6, -0.25, 0.8, -0.25, 1.55, -0.25);
    hull.cubicTo(2.05, -0.25, 2.05, 0.25, 1.55, 0.25);
    hull.cubicTo(0.8, 0.25, 0.6, 0.25, 0.32, 0.1);
    hull.lineTo(0.22, 0.22);
    hull.lineTo(0.12, 0.22);
    hull.closeSubpath();
    return hull;
}

QPainterPath hullOf(int length) {
    if (length >= 5)
        return carrierHull(length);
    if (length == 2)
        return submarineHull();
    return warshipHull(length, 0.2 + 0.04 * length);
}

void paintBlock(QPainter& painter, double from, double to, double halfWidth, const QColor& colour,
                double y = 0) {
    painter.setPen(roundPen(outline, 0.022));
    painter.setBrush(colour);
    const double corner = halfWidth * 0.6;
    painter.drawRoundedRect(QRectF(from, y - halfWidth, to - from, 2 * halfWidth), corner, corner);
}

void paintTurret(QPainter& painter, double x, double facing) {
    painter.setPen(roundPen(outline, 0.04));
    for (const double y : {-0.045, 0.045})
        painter.drawLine(QLineF(x, y, x + 0.33 * facing, y));
    paintBlock(painter, x - 0.14, x + 0.14, 0.13, steel);
}

void paintPlane(QPainter& painter, QPointF at) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(lightSteel);
    painter.drawPolygon(QPolygonF({{0, -0.17},
                                   {0.035, -0.05},
                                   {0.15, 0.06},
                                   {0.03, 0.06},
                                   {0.06, 0.14},
                                   {-0.06, 0.14},
                                   {-0.03, 0.06},
                                   {-0.15, 0.06},
                                   {-0.035, -0.05}})
                            .translated(at));
}

void paintCarrierDeck(QPainter& painter, double length) {
    painter.setPen(QPen(QColor(0xf0c65a), 0.022));
    painter.drawLine(QLineF(0.2, -0.19, length - 1.45, -0.34));
    painter.drawLine(QLineF(0.2, 0.17, length - 1.25, -0.02));
    QPen centreLine(lightSteel, 0.03, Qt::CustomDashLine, Qt::FlatCap);
    centreLine.setDashPattern({6, 4});
    painter.setPen(centreLine);
    painter.drawLine(QLineF(0.25, -0.01, length - 1.4, -0.18));
    painter.setPen(QPen(steel, 0.025));
    for (const double y : {-0.09, 0.09})
        painter.drawLine(QLineF(length - 1.05, y * 1.3, length - 0.2, y));
    paintBlock(painter, length / 2 + 0.1, length / 2 + 0.9, 0.11, lightSteel, 0.26);
    fillDisc(painter, {length / 2 + 0.35, 0.26}, 0.06, outline);
    for (const double x : {1.3, 1.7, 2.1})
        paintPlane(painter, {x, 0.26});
}

void paintDestroyerDeck(QPainter& painter) {
    paintBlock(painter, 1.1, 2.45, 0.18, lightSteel);
    paintBlock(painter, 2.1, 2.35, 0.23, steel);
    for (const double x : {1.38, 1.78}) {
        fillDisc(painter, {x, 0}, 0.12, darkSteel);
        fillDisc(painter, {x, 0}, 0.07, outline);
    }
    paintTurret(painter, 0.8, -1);
    paintTurret(painter, 3.2, 1);
    paintTurret(painter, 2.7, 1);
}

void paintFrigateDeck(QPainter& painter) {
    drawRing(painter, {0.55, 0}, 0.18, QPen(Qt::white, 0.028));
    painter.drawLines({QLineF(0.48, -0.06, 0.62, -0.06), QLineF(0.48, 0.06, 0.62, 0.06),
                       QLineF(0.55, -0.06, 0.55, 0.06)});
    paintBlock(painter, 0.92, 1.9, 0.18, lightSteel);
    paintBlock(painter, 1.08, 1.32, 0.08, darkSteel);
    fillDisc(painter, {1.62, 0}, 0.09, steel);
    paintTurret(painter, 2.18, 1);
}

void paintSubmarineDeck(QPainter& painter) {
    painter.setPen(roundPen(steel, 0.025));
    painter.drawLine(QLineF(0.35, 0, 1.8, 0));
    paintBlock(painter, 1.2, 1.32, 0.2, steel);
    paintBlock(painter, 0.98, 1.48, 0.09, lightSteel);
    for (const double x : {0.62, 0.8})
        fillDisc(painter, {x, 0}, 0.045, lightSteel);
}

void paintAfloat(QPainter& painter, const QPainterPath& hull, int length) {
    const bool isDark = length == 2 || length >= 5;
    const QColor plating = isDark ? darkSteel : steel;
    QLinearGradient light(0, -0.4, 0, 0.4);
    light.setStops({{0, plating.lighter(125)}, {1, plating.darker(115)}});
    painter.setPen(roundPen(outline, 0.035));
    painter.setBrush(light);
    painter.drawPath(hull);

    if (length >= 5) {
        paintCarrierDeck(painter, length);
    } else if (length == 4) {
        painter.fillPath(
            (QTransform::fromScale(0.95, 0.78) * QTransform::fromTranslate(0.08, 0)).map(hull),
            teak);
        paintDestroyerDeck(painter);
    } else if (length == 3) {
        paintFrigateDeck(painter);
    } else if (length == 2) {
        paintSubmarineDeck(painter);
    } else {
        paintBlock(painter, 0.3, 0.6, 0.11, lightSteel);
    }
}

/// From the centre of its first cell.
void paintAlongHeading(QPainter& painter, const naval::Ship& ship, ShipLook look) {
    painter.rotate(-QLineF({}, QPointF(ship.heading.column, ship.heading.row)).angle());
    painter.translate(-0.5, 0);
    // Cells are further apart along a diagonal.
    const Cell span = ship.last() - ship.first;
    painter.scale((std::hypot(span.row, span.column) + 1) / ship.length, 1);
    const QPainterPath hull = hullOf(ship.length);

    if (look == ShipLook::Wreck) {
        if (!theme().isHighContrast()) {
            painter.setOpacity(0.22);
            paintAfloat(painter, hull, ship.length);
            painter.setOpacity(1);
        }
        painter.strokePath(hull, roundPen(chartColours().ink, 0.055));
        return;
    }
    if (look == ShipLook::Selected)
        painter.strokePath(hull, roundPen(QColor(0xffc94d), 0.22));
    else
        painter.strokePath(hull,
                           roundPen(faded(Qt::white, theme().isHighContrast() ? 1 : 0.45), 0.16));
    paintAfloat(painter, hull, ship.length);
    if (look == ShipLook::Misplaced) {
        const QColor alarm = chartColours().hit;
        QPen dashes = roundPen(alarm, 0.06);
        dashes.setDashPattern({2, 2.5});
        painter.setPen(dashes);
        painter.setBrush(faded(alarm, 0.3));
        painter.drawRoundedRect(QRectF(0, -0.5, ship.length, 1), 0.2, 0.2);
    }
}

} // namespace

void paintShip(QPainter& painter, const naval::Ship& ship, ShipLook look) {
    const Cell span = ship.last() - ship.first;
    const QString name =
        QString("ship %1 %2 %3").arg(span.row).arg(span.column).arg(static_cast<int>(look));
    paintCached(painter, centreOf(ship.first), name,
                QRectF(0, 0, span.column, span.row).normalized().adjusted(-0.8, -0.8, 0.8, 0.8),
                [&](QPainter& once) { paintAlongHeading(once, ship, look); });
}

} // namespace quadrille::ui
