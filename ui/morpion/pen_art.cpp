#include "ui/morpion/pen_art.h"

#include "core/base/random.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace quadrille::ui {
namespace {

using std::numbers::pi;

double jitter(Random& random, double amount) {
    return (2 * random.fraction() - 1) * amount;
}

/// Fills the outline of a stroke that is heaviest just after it starts and lifts off at its end.
void paintStroke(QPainter& painter, const std::function<QPointF(double)>& pointAt,
                 const QColor& ink, double width, double progress) {
    if (progress <= 0)
        return;
    constexpr int pieces = 48;
    const auto radiusAt = [&](double t) {
        return width * (0.3 + 0.22 * std::sin(pi * (0.2 + 0.78 * t)));
    };
    QPolygonF outline;
    const auto addArc = [&](double t, double from, double to, int corners) {
        const QPointF ahead = pointAt(t + 0.001) - pointAt(t);
        for (int corner = 0; corner < corners; ++corner) {
            const double angle =
                std::atan2(ahead.y(), ahead.x()) + from + (to - from) * corner / corners;
            outline << pointAt(t) + QPointF(std::cos(angle), std::sin(angle)) * radiusAt(t);
        }
    };
    const double end = std::min(progress, 1.0);
    for (int piece = 0; piece < pieces; ++piece)
        addArc(end * piece / pieces, -pi / 2, -pi / 2, 1);
    addArc(end, -pi / 2, pi / 2, 8);
    for (int piece = pieces; piece > 0; --piece)
        addArc(end * piece / pieces, pi / 2, pi / 2, 1);
    addArc(0, pi / 2, 3 * pi / 2, 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(outline, Qt::WindingFill);
}

} // namespace

const PaperColours& paperColours() {
    static const PerTheme<PaperColours> all{{{0xfdfdfb, 0xc9dcee, 0x39424e, 0x1c4fb8, 0xcf2f35},
                                             {0x232e36, 0x33424d, 0xd5dde3, 0x86b8ff, 0xff8c86},
                                             {Qt::black, 0xffffff, 0xffffff, 0x5fd7ff, 0xffa3a3}}};
    return themed(all);
}

void paintSquaredPaper(QPainter& painter, const QRectF& sheet, double pitch, double cornerRadius) {
    QPainterPath outline;
    outline.addRoundedRect(sheet, cornerRadius, cornerRadius);
    painter.fillPath(outline, paperColours().sheet);
    painter.setPen(
        QPen(paperColours().ruling, std::max(pitch / 40, 1 / painter.transform().m11())));
    if (theme().isHighContrast())
        painter.strokePath(outline, painter.pen());
    if (theme().isHighContrast() || pitch == 0)
        return;
    for (int i = qFloor(sheet.left() / pitch + 1.05); i * pitch < sheet.right() - pitch / 20; ++i)
        painter.drawLine(QLineF(i * pitch, sheet.top(), i * pitch, sheet.bottom()));
    for (int i = qFloor(sheet.top() / pitch + 1.05); i * pitch < sheet.bottom() - pitch / 20; ++i)
        painter.drawLine(QLineF(sheet.left(), i * pitch, sheet.right(), i * pitch));
}

void paintRuling(QPainter& painter, const QLineF& line) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(
        QPen(paperColours().ruling.darker(theme().kind == Theme::Kind::Dark ? 75 : 112), 0));
    painter.drawLine(line);
}

void paintPenLine(QPainter& painter, QLineF line, const QColor& ink, double width, int variant,
                  double progress) {
    Random random(variant);
    const QLineF normal = line.normalVector().unitVector();
    const QPointF sideways(normal.dx() * width, normal.dy() * width);
    const double bow = jitter(random, 0.55);
    const double wave = jitter(random, 0.18);
    const auto pointAt = [&](double t) {
        return line.pointAt(t) + sideways * (bow * std::sin(pi * t) + wave * std::sin(2 * pi * t));
    };
    paintStroke(painter, pointAt, ink, width, progress);
}

void paintCross(QPainter& painter, const QRectF& square, int variant, double progress) {
    paintInto(painter, square, [&](QPainter& unit) {
        Random random(variant);
        const auto about = [&](double x, double y) {
            return QPointF{x + jitter(random, 0.025), y + jitter(random, 0.025)};
        };
        paintPenLine(unit, {about(0.26, 0.24), about(0.75, 0.76)}, paperColours().cross, 0.075,
                     variant, 2 * progress);
        paintPenLine(unit, {about(0.75, 0.24), about(0.25, 0.76)}, paperColours().cross, 0.075,
                     ~variant, 2 * progress - 1);
    });
}

void paintCircle(QPainter& painter, const QRectF& square, int variant, double progress) {
    Random random(variant);
    const double start = -1.25 + jitter(random, 0.4);
    const double lean = jitter(random, pi);
    // A little more than one turn, spiralling outwards, as a hand closes a circle.
    const auto pointAt = [&](double t) {
        const double angle = start - t * 2.17 * pi;
        const double radius = 0.262 + 0.045 * t + 0.009 * std::sin(2 * angle + lean);
        return QPointF(0.5, 0.5) + QPointF(std::cos(angle), std::sin(angle)) * radius;
    };
    paintInto(painter, square, [&](QPainter& unit) {
        paintStroke(unit, pointAt, paperColours().circle, 0.07, progress);
    });
}

void paintCrossAndCircle(QPainter& painter) {
    paintCross(painter, {-0.16, -0.16, 0.9, 0.9}, 4);
    paintCircle(painter, {0.28, 0.28, 0.82, 0.82}, 4);
}

} // namespace quadrille::ui
