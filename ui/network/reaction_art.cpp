#include "ui/network/reaction_art.h"

#include <QPainterPath>

namespace quadrille::ui {
namespace {

constexpr QRgb sunny = 0xf7c948;
constexpr QRgb sunnyEdge = 0xb9831a;
constexpr QRgb features = 0x4a3410;

void paintEyes(QPainter& painter) {
    fillDisc(painter, {0.5, 0.5}, 0.46, QColor(sunny));
    drawRing(painter, {0.5, 0.5}, 0.46, roundPen(QColor(sunnyEdge), 0.04));
    for (const double x : {0.35, 0.65})
        fillDisc(painter, {x, 0.39}, 0.06, QColor(features));
}

void paintSmile(QPainter& painter) {
    paintEyes(painter);
    QPainterPath mouth({0.29, 0.6});
    mouth.quadTo(0.5, 0.86, 0.71, 0.6);
    painter.strokePath(mouth, roundPen(QColor(features), 0.07));
}

void paintSurprise(QPainter& painter) {
    paintEyes(painter);
    fillDisc(painter, {0.5, 0.69}, 0.12, QColor(features));
}

void paintGoldStar(QPainter& painter) {
    painter.setPen(roundPen(QColor(sunnyEdge), 0.04));
    painter.setBrush(QColor(sunny));
    painter.drawPolygon(starAt({0.5, 0.54}, 5, 0.49, 0.23));
}

void paintHeart(QPainter& painter) {
    QPainterPath heart({0.5, 0.92});
    heart.cubicTo(-0.3, 0.4, 0.25, -0.14, 0.5, 0.28);
    heart.cubicTo(0.75, -0.14, 1.3, 0.4, 0.5, 0.92);
    painter.fillPath(heart, QColor(0xe0524d));
}

} // namespace

Artwork artworkOf(net::event::Reaction reaction) {
    constexpr std::array pictures{paintSmile, paintGoldStar, paintSurprise, paintHeart};
    return pictures.at(static_cast<std::size_t>(reaction));
}

} // namespace quadrille::ui
