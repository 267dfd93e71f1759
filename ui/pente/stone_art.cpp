#include "ui/pente/stone_art.h"

#include "core/base/random.h"
#include "ui/common/painting.h"

#include <cmath>

namespace quadrille::ui {
namespace {

struct Glass {
    QColor glow;
    QColor body;
    QColor rim;
};

Glass glassOf(Side side) {
    if (side == Side::First)
        return {0xffffff, 0xe9eef0, 0x9fadb5};
    return {0x3f7fc4, 0x14294a, 0x060c18};
}

} // namespace

void paintWood(QPainter& painter, const QRectF& plank, double cornerRadius) {
    QLinearGradient light(plank.topLeft(), plank.bottomRight());
    light.setStops({{0, QColor(0xecc98f)}, {0.55, QColor(0xe2b774)}, {1, QColor(0xd4a25c)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawRoundedRect(plank, cornerRadius, cornerRadius);

    paintInto(painter, plank, [](QPainter& unit) {
        Random random(35);
        for (int fibre = 0; fibre < 90; ++fibre) {
            const double x = 0.02 + 0.96 * random.fraction();
            const double width = 0.001 + 0.007 * std::pow(random.fraction(), 3);
            QPolygonF grain;
            for (int i = 0; i <= 16; ++i)
                grain << QPointF(x + 0.007 * std::sin(i * 0.33 + x * 7) +
                                     0.002 * std::sin(i * 0.9 + x * 31),
                                 i / 16.0);
            unit.setPen(QPen(faded(0x8a5620, 0.03 + 0.06 * random.fraction()), width, Qt::SolidLine,
                             Qt::FlatCap));
            unit.drawPolyline(grain);
        }
    });

    const double bevel = cornerRadius / 4;
    QLinearGradient edge(plank.topLeft(), plank.bottomLeft());
    edge.setStops({{0, QColor(0xc79a58)}, {1, QColor(0x9a6a30)}});
    painter.setPen(QPen(edge, bevel));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(plank, cornerRadius, cornerRadius);
}

void paintStone(QPainter& painter, QPointF centre, double radius, Side side) {
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(radius, radius);
    const Glass glass = glassOf(side);

    QRadialGradient shadow({0.09, 0.15}, 1.17);
    shadow.setStops({{0.72, faded(0x2b1a05, 0.5)}, {1, faded(0x2b1a05, 0)}});
    fillDisc(painter, shadow.center(), shadow.radius(), shadow);

    // Light enters at the top left and gathers at the bottom right.
    QRadialGradient body({0, 0}, 1, {0.35, 0.5});
    body.setStops({{0, glass.glow}, {0.7, glass.body}, {1, glass.rim}});
    fillDisc(painter, {}, 1, body);
    drawRing(painter, {}, 0.985, QPen(faded(glass.rim.darker(150), 0.7), 0.03));

    painter.rotate(-35);
    QLinearGradient shine(0, -0.88, 0, -0.2);
    shine.setStops(
        {{0, faded(Qt::white, side == Side::First ? 1 : 0.8)}, {1, faded(Qt::white, 0.02)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(shine);
    painter.drawEllipse(QPointF(0, -0.53), 0.52, 0.34);
}

void stampStone(QPainter& painter, QPointF centre, double radius, Side side) {
    const QString name = QString("stone %1 %2").arg(static_cast<int>(side)).arg(radius);
    const QPointF reach = QPointF(1.35, 1.35) * radius;
    stamp(painter, centre, name, {-reach, reach},
          [&](QPainter& once) { paintStone(once, {}, radius, side); });
}

} // namespace quadrille::ui
