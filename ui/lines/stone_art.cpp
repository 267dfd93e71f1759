#include "ui/lines/stone_art.h"

#include "core/base/random.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <cmath>

namespace quadrille::ui {
namespace {

struct StoneColours {
    QColor glow;
    QColor body;
    QColor rim;
};

StoneColours glassOf(StoneKind stone) {
    if (stone == StoneKind::White)
        return {0xffffff, 0xe9eef0, 0x9fadb5};
    return stone == StoneKind::Blue ? StoneColours{0x3f7fc4, 0x14294a, 0x060c18}
                                    : StoneColours{0x4a4d52, 0x1b1c1f, 0x050506};
}

} // namespace

StoneKind stoneOf(const lines::Rules& rules, Colour colour) {
    if (colour == rules.white())
        return StoneKind::White;
    return rules.hasCaptures() ? StoneKind::Blue : StoneKind::Black;
}

const WoodColours& woodColours() {
    static const PerTheme<WoodColours> all{
        {{0xecc98f, 0xd6a55f, 0x8a5620, 0x86602e, 0x5e3d19, 0x4a2f12, 0xc82f1e},
         {0x96704a, 0x74502f, 0x2a1606, 0x48301a, 0x2e1c0b, 0xfbeed8, 0xffd166},
         {Qt::black, Qt::black, Qt::black, 0xa0a0a0, 0xffffff, 0xffffff, 0xffe600}}};
    return themed(all);
}

void paintWood(QPainter& painter, const QRectF& board, double cornerRadius) {
    QLinearGradient light(board.topLeft(), board.bottomRight());
    light.setStops({{0, woodColours().lit}, {1, woodColours().shaded}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    painter.drawRoundedRect(board, cornerRadius, cornerRadius);

    paintInto(painter, board, [](QPainter& unit) {
        Random random(35);
        for (int fibre = 0; fibre < 90; ++fibre) {
            const double x = 0.02 + 0.96 * random.fraction();
            const double width = 0.001 + 0.007 * std::pow(random.fraction(), 3);
            QPolygonF grain;
            for (int i = 0; i <= 16; ++i)
                grain << QPointF(x + 0.007 * std::sin(i * 0.33 + x * 7) +
                                     0.002 * std::sin(i * 0.9 + x * 31),
                                 i / 16.0);
            unit.setPen(QPen(faded(woodColours().grain, 0.03 + 0.06 * random.fraction()), width,
                             Qt::SolidLine, Qt::FlatCap));
            unit.drawPolyline(grain);
        }
    });

    const double bevel = cornerRadius / 4;
    QLinearGradient edge(board.topLeft(), board.bottomLeft());
    edge.setStops({{0, woodColours().shaded.darker(108)}, {1, woodColours().shaded.darker(145)}});
    painter.setPen(QPen(theme().isHighContrast() ? QBrush(Qt::white) : edge, bevel));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(board, cornerRadius, cornerRadius);
}

void paintStone(QPainter& painter, QPointF centre, double radius, StoneKind stone) {
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(radius, radius);
    if (theme().isHighContrast()) {
        fillDisc(painter, {}, 1, Qt::white);
        fillDisc(painter, {}, 0.84, stone == StoneKind::White ? Qt::white : Qt::black);
        return;
    }
    const StoneColours stoneColours = glassOf(stone);

    QRadialGradient shadow({0.09, 0.15}, 1.17);
    shadow.setStops({{0.72, faded(0x2b1a05, 0.5)}, {1, faded(0x2b1a05, 0)}});
    fillDisc(painter, shadow.center(), shadow.radius(), shadow);

    // Light enters at the top left and gathers at the bottom right.
    QRadialGradient body({0, 0}, 1, {0.35, 0.5});
    body.setStops({{0, stoneColours.glow}, {0.7, stoneColours.body}, {1, stoneColours.rim}});
    fillDisc(painter, {}, 1, body);
    drawRing(painter, {}, 0.985, QPen(faded(stoneColours.rim.darker(150), 0.7), 0.03));
    if (stone != StoneKind::White && theme().kind == Theme::Kind::Dark)
        drawRing(painter, {}, 0.97, QPen(faded(0x8fb4dc, 0.55), 0.05));

    painter.rotate(-35);
    QLinearGradient shine(0, -0.88, 0, -0.2);
    shine.setStops(
        {{0, faded(Qt::white, stone == StoneKind::White ? 1 : 0.8)}, {1, faded(Qt::white, 0.02)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(shine);
    painter.drawEllipse(QPointF(0, -0.53), 0.52, 0.34);
}

void paintBothStones(QPainter& painter, StoneKind dark) {
    paintStone(painter, {0.34, 0.34}, 0.3, dark);
    paintStone(painter, {0.62, 0.6}, 0.3, StoneKind::White);
}

void paintCachedStone(QPainter& painter, QPointF centre, double radius, StoneKind stone) {
    const QString name = QString("stone %1 %2").arg(static_cast<int>(stone)).arg(radius);
    const QPointF reach = QPointF(1.35, 1.35) * radius;
    paintCached(painter, centre, name, {-reach, reach},
                [&](QPainter& once) { paintStone(once, {}, radius, stone); });
}

} // namespace quadrille::ui
