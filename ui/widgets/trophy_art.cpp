#include "ui/widgets/trophy_art.h"

#include "core/game/coach.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

namespace quadrille::ui {
namespace {

constexpr QColor brightGold(0xff, 0xcf, 0x4a);
constexpr QColor darkGold(0x9a, 0x66, 0x00);

void paintStar(QPainter& painter, QPointF centre, double radius, bool isFilled,
               const QColor& hollow) {
    painter.setPen(roundPen(isFilled ? darkGold : hollow, radius / 7));
    painter.setBrush(isFilled ? QBrush(brightGold) : Qt::NoBrush);
    painter.drawPolygon(starAt(centre, 5, radius, 0.48 * radius));
}

} // namespace

void paintStars(QPainter& painter, const QRectF& area, int filled) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const double pitch = std::min(area.width() / mostStars, area.height());
    for (int star = 0; star < mostStars; ++star)
        paintStar(painter, area.center() + QPointF(star - 1, 0.04) * pitch, 0.46 * pitch,
                  star < filled, theme().disabledInk);
}

void paintStarArch(QPainter& painter, int filled) {
    const QColor hollow = QColor(0x9fb0c0);
    paintStar(painter, {0.2, 0.68}, 0.21, filled > 0, hollow);
    paintStar(painter, {0.8, 0.68}, 0.21, filled > 2, hollow);
    paintStar(painter, {0.5, 0.36}, 0.28, filled > 1, hollow);
}

void paintMedal(QPainter& painter, bool isGold) {
    const QColor rim = isGold ? darkGold : QColor(0x5d6b78);
    painter.setPen(roundPen(Qt::white, 0.03));
    for (const double side : {-1.0, 1.0}) {
        painter.setBrush(QColor(side < 0 ? 0x2f6fb3 : 0xd9433a));
        painter.drawPolygon(
            QPolygonF(
                {{0.36 * side, 0.02}, {0.1 * side, 0.02}, {-0.1 * side, 0.45}, {0.14 * side, 0.45}})
                .translated(0.5, 0));
    }
    const QPointF centre(0.5, 0.63);
    painter.setPen(roundPen(rim, 0.04));
    painter.setBrush(isGold ? brightGold : QColor(0xe3e9ee));
    if (isGold) {
        painter.drawPolygon(starAt(centre, 14, 0.36, 0.31));
        painter.setBrush(rim);
        painter.drawPolygon(starAt(centre, 5, 0.18, 0.075));
    } else {
        painter.drawEllipse(centre, 0.32, 0.32);
        drawRing(painter, centre, 0.19, QPen(rim, 0.035));
    }
}

void paintCup(QPainter& painter) {
    for (const double x : {0.2, 0.8})
        for (const QPen& pen : {QPen(darkGold, 0.1), QPen(brightGold, 0.05)})
            drawRing(painter, {x, 0.3}, 0.13, pen);
    QPainterPath cup({0.22, 0.08});
    cup.lineTo(0.78, 0.08);
    cup.cubicTo(0.8, 0.45, 0.68, 0.58, 0.56, 0.62);
    cup.cubicTo(0.55, 0.76, 0.6, 0.8, 0.72, 0.82);
    cup.lineTo(0.72, 0.94);
    cup.lineTo(0.28, 0.94);
    cup.lineTo(0.28, 0.82);
    cup.cubicTo(0.4, 0.8, 0.45, 0.76, 0.44, 0.62);
    cup.cubicTo(0.32, 0.58, 0.2, 0.45, 0.22, 0.08);
    painter.setPen(roundPen(darkGold, 0.035));
    painter.setBrush(brightGold);
    painter.drawPath(cup);
    painter.setBrush(Qt::white);
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(starAt({0.5, 0.32}, 5, 0.15, 0.065));
}

void paintTick(QPainter& painter) {
    fillDisc(painter, {0.5, 0.5}, 0.48, Qt::white);
    fillDisc(painter, {0.5, 0.5}, 0.42, QColor(0x1c7540));
    painter.setPen(roundPen(Qt::white, 0.11));
    painter.drawPolyline(QPolygonF({{0.3, 0.52}, {0.45, 0.66}, {0.7, 0.36}}));
}

} // namespace quadrille::ui
