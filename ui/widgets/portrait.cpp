#include "ui/widgets/portrait.h"

#include "ui/theme/painting.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

// The parts are drawn on a grid of 100 by 100.

namespace quadrille::ui {
namespace {

using Hair = Portrait::Hair;
using Hat = Portrait::Hat;

constexpr QColor outline(0x1f, 0x2d, 0x3a);
constexpr QColor navy(0x1b, 0x3a, 0x5c);
constexpr QColor brass(0xf2, 0xbf, 0x3c);
constexpr QColor scarlet(0xd2, 0x3b, 0x2a);
constexpr QColor linen(0xfc, 0xf8, 0xee);

void fill(QPainter& painter, const QPainterPath& shape, const QColor& colour) {
    painter.fillPath(shape, colour);
}

QPainterPath oval(double x, double y, double halfWidth, double halfHeight) {
    QPainterPath path;
    path.addEllipse({x, y}, halfWidth, halfHeight);
    return path;
}

QPainterPath bar(double x, double y, double halfWidth, double halfHeight, double radius) {
    QPainterPath path;
    path.addRoundedRect(QRectF(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight),
                        radius, radius);
    return path;
}

/// Rises from a base line that is `sag` lower in its middle.
QPainterPath dome(double base, double halfWidth, double height, double sag = 0) {
    QPainterPath path({50 - halfWidth, base});
    path.cubicTo(50 - halfWidth, base - height * 4 / 3, 50 + halfWidth, base - height * 4 / 3,
                 50 + halfWidth, base);
    path.quadTo(50, base + 2 * sag, 50 - halfWidth, base);
    return path;
}

void paintCurve(QPainter& painter, QPointF from, QPointF control, QPointF to, const QPen& pen) {
    QPainterPath path(from);
    path.quadTo(control, to);
    painter.strokePath(path, pen);
}

/// Cut to the disc by geometry, since a clip would leave a jagged edge.
void paintShoulders(QPainter& painter, const QColor& colour) {
    fill(painter, oval(50, 104, 35, 28).intersected(oval(50, 50, 49, 49)), colour);
}

QColor colourOf(Portrait::Skin skin) {
    constexpr std::array<QRgb, 5> colours{0xf8d5b8, 0xe6b389, 0xbd8156, 0x8d5a3b, 0xe9e2cf};
    return colours.at(static_cast<std::size_t>(skin));
}

void paintHairBehind(QPainter& painter, Hair hair, const QColor& colour) {
    if (hair == Hair::Long)
        fill(painter, bar(50, 54, 28, 28, 20), colour);
    if (hair == Hair::Bun)
        fill(painter, oval(50, 19, 11, 10), colour);
    for (const double side : {-1.0, 1.0})
        if (hair == Hair::Pigtails)
            fill(painter, oval(50 + 29 * side, 55, 8, 12), colour);
    for (int curl = 0; curl <= 8 && hair == Hair::Curls; ++curl) {
        const double angle = (curl - 4) * 0.46;
        fill(painter, oval(50 + 22 * std::sin(angle), 45 - 20 * std::cos(angle), 9, 9), colour);
    }
}

void paintHairInFront(QPainter& painter, Hair hair, const QColor& colour) {
    if (hair == Hair::Tuft)
        for (const double lean : {-9.0, 0.0, 9.0})
            paintCurve(painter, {50 + lean / 2, 31}, {50 + lean / 2, 22}, {53 + lean, 19},
                       roundPen(colour, 4));
    if (hair != Hair::None)
        fill(painter, dome(50, 24, 26, hair == Hair::Tuft ? -16 : -13), colour);
}

void paintFace(QPainter& painter, const Portrait& portrait) {
    const QColor hair = portrait.hairColour;
    if (portrait.beard == Portrait::Beard::Full)
        fill(painter, oval(50, 60, 23, 23).subtracted(oval(50, 44, 27, 18)), hair);
    for (const double side : {-1.0, 1.0}) {
        fill(painter, oval(50 + 9.5 * side, 52, 2.7, 3.1), outline);
        if (portrait.hasGlasses)
            drawRing(painter, {50 + 9.5 * side, 52}, 7.5, QPen(outline, 2.2));
        if (portrait.beard == Portrait::Beard::Moustache)
            paintCurve(painter, {50 + side, 61}, {50 + 8 * side, 66}, {50 + 14 * side, 61},
                       roundPen(hair, 5));
        else if (portrait.beard == Portrait::Beard::None && portrait.smile > 0.7)
            fill(painter, oval(50 + 15 * side, 61, 4, 3), faded(scarlet, 0.25));
    }
    const double mouth = portrait.beard == Portrait::Beard::None ? 64.5 : 69;
    paintCurve(painter, {44, mouth}, {50, mouth + 7 * portrait.smile}, {56, mouth},
               roundPen(outline, 2.4));
}

void paintLaurels(QPainter& painter) {
    for (int leaf = -4; leaf <= 4; ++leaf) {
        const PainterScope scope(painter);
        painter.translate(50, 52);
        painter.rotate(leaf * 19);
        painter.translate(0, -24);
        painter.rotate(leaf < 0 ? 40 : -40);
        if (leaf != 0)
            fill(painter, oval(0, 0, 7, 3.4), brass);
    }
}

void paintHat(QPainter& painter, Hat hat, const QColor& cloth) {
    switch (hat) {
    case Hat::None:
        break;
    case Hat::Cap:
        fill(painter, dome(41, 24, 21), cloth);
        fill(painter, bar(58, 40, 29, 3.5, 3.5), cloth.darker(135));
        break;
    case Hat::Beret:
        fill(painter, oval(46, 30, 29, 11), cloth.darker(125));
        fill(painter, bar(46, 18, 1.8, 4, 1.8), cloth.darker(125));
        break;
    case Hat::Beanie:
        fill(painter, dome(38, 23, 23), cloth);
        fill(painter, bar(50, 38, 25, 5, 4), cloth.darker(130));
        break;
    case Hat::SailorCap:
        fill(painter, oval(50, 17, 6, 6), scarlet);
        fill(painter, oval(50, 29, 29, 9), linen);
        fill(painter, bar(50, 37, 23, 4, 2), navy);
        break;
    case Hat::SunHat:
        fill(painter, dome(36, 21, 20), QColor(0xf0d487));
        fill(painter, bar(50, 32, 20, 3, 0), scarlet);
        fill(painter, oval(50, 38, 37, 5.5), QColor(0xe2bd5e));
        break;
    case Hat::Bandana:
        fill(painter, dome(44, 24, 21, -3), scarlet);
        fill(painter, oval(78, 46, 7, 4), scarlet);
        fill(painter, oval(76, 53, 3.5, 7), scarlet);
        break;
    case Hat::PeakedCap:
        fill(painter, oval(50, 27, 30, 11), linen);
        fill(painter, bar(50, 35, 23, 4.5, 1), navy);
        fill(painter, oval(50, 41, 22, 4), outline);
        fill(painter, oval(50, 29, 4.5, 4.5), brass);
        break;
    case Hat::Bicorne:
        painter.setPen(roundPen(brass, 2.5));
        painter.setBrush(navy);
        painter.drawPath(dome(40, 25, 28, -1).united(dome(42, 39, 16, -2)));
        fill(painter, oval(50, 26, 5.5, 5.5), linen);
        fill(painter, oval(50, 26, 3, 3), scarlet);
        break;
    case Hat::Laurels:
        paintLaurels(painter);
        break;
    case Hat::Crown:
        painter.setPen(roundPen(brass, 3));
        painter.setBrush(brass);
        painter.drawPolygon(
            QPolygonF({{31, 35}, {28, 16}, {40, 25}, {50, 10}, {60, 25}, {72, 16}, {69, 35}}));
        fill(painter, oval(50, 28, 3, 3), scarlet);
        break;
    }
}

void paintMachine(QPainter& painter, const Portrait& portrait) {
    const QColor glow = portrait.hairColour;
    fill(painter, bar(50, 74, 9, 8, 0), colourOf(portrait.skin).darker(125));
    fill(painter, bar(50, 46, 30, 25, 7), colourOf(portrait.skin));
    fill(painter, bar(50, 45, 24, 18, 5), outline);
    for (const double side : {-1.0, 1.0})
        fill(painter, bar(50 + 10 * side, 41, 3, 4, 0), glow);
    paintCurve(painter, {41, 52}, {50, 52 + 9 * portrait.smile}, {59, 52}, roundPen(glow, 3));
}

void paintBackdrop(QPainter& painter, QRgb colour) {
    painter.scale(0.01, 0.01);
    fill(painter, oval(50, 50, 49, 49), colour);
}

} // namespace

void paintPortrait(QPainter& painter, const Portrait& portrait) {
    const PainterScope scope(painter);
    paintBackdrop(painter, portrait.backdrop);
    paintHairBehind(painter, portrait.hair, portrait.hairColour);
    paintShoulders(painter, portrait.clothes);
    if (portrait.skin == Portrait::Skin::Screen) {
        paintMachine(painter, portrait);
        return;
    }
    const QColor skin = colourOf(portrait.skin);
    fill(painter, oval(50, 75, 9, 9), skin.darker(112));
    for (const double side : {-1.0, 1.0})
        fill(painter, oval(50 + 22.5 * side, 54, 4, 5), skin.darker(106));
    fill(painter, oval(50, 52, 22.5, 24), skin);
    paintHairInFront(painter, portrait.hair, portrait.hairColour);
    paintFace(painter, portrait);
    paintHat(painter, portrait.hat, portrait.clothes);
}

void paintStranger(QPainter& painter) {
    const PainterScope scope(painter);
    constexpr QColor slate(0x6f, 0x8b, 0xa3);
    paintBackdrop(painter, 0xd5e3ee);
    paintShoulders(painter, slate);
    fill(painter, oval(50, 47, 20, 22), slate);
}

void paintFriends(QPainter& painter) {
    const PainterScope scope(painter);
    paintBackdrop(painter, 0xe4dcc8);
    for (const auto& [x, colour] : {std::pair{65.0, scarlet}, {36.0, QColor(0x23618c)}}) {
        fill(painter, oval(x, 94, 22, 34).intersected(oval(50, 50, 49, 49)), colour);
        fill(painter, oval(x, 42, 13, 14), colour);
    }
}

void paintLetter(QPainter& painter) {
    const PainterScope scope(painter);
    paintBackdrop(painter, 0x3f8f6b);
    painter.setPen(Qt::NoPen);
    painter.setBrush(linen);
    painter.drawRoundedRect(QRectF(20, 30, 60, 41), 4, 4);
    painter.setPen(roundPen(brass, 3));
    painter.drawPolyline(QPolygonF({{23, 33}, {50, 55}, {77, 33}}));
    fill(painter, oval(50, 54, 7, 7), scarlet);
}

void paintBalance(QPainter& painter) {
    const PainterScope scope(painter);
    paintBackdrop(painter, 0x23618c);
    painter.setPen(roundPen(linen, 4.5));
    painter.drawLines({QLineF(50, 24, 50, 74), QLineF(26, 33, 74, 33), QLineF(38, 75, 62, 75)});
    for (const double x : {26.0, 74.0}) {
        painter.setPen(roundPen(linen, 2));
        painter.drawPolyline(QPolygonF({{x - 11, 56}, {x, 33}, {x + 11, 56}}));
        painter.setPen(Qt::NoPen);
        painter.setBrush(brass);
        painter.drawChord(QRectF(x - 13, 46, 26, 20), 180 * 16, 180 * 16);
    }
}

} // namespace quadrille::ui
