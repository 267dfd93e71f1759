#include "ui/naval/solitaire/piece_art.h"

#include "ui/naval/chart_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

namespace quadrille::ui {
namespace {

void paintPlating(QPainter& painter, const QPainterPath& hull, const QColor& colour) {
    painter.strokePath(hull, roundPen(faded(Qt::white, theme().isHighContrast() ? 1 : 0.5), 0.12));
    QLinearGradient light(0, -0.4, 0, 0.4);
    light.setStops({{0, colour.lighter(125)}, {1, colour.darker(115)}});
    painter.setPen(roundPen(QColor(0x223344), 0.035));
    painter.setBrush(light);
    painter.drawPath(hull);
}

} // namespace

void paintWaves(QPainter& painter, Cell cell) {
    paintEmptyWater(painter, cell);
    paintCached(painter, centreOf(cell), "waves", {-0.4, -0.4, 0.8, 0.8}, [](QPainter& once) {
        for (const double y : {-0.09, 0.11}) {
            QPainterPath wave({-0.24, y});
            for (const double x : {-0.24, 0.0})
                wave.cubicTo(x + 0.08, y - 0.11, x + 0.16, y + 0.11, x + 0.24, y);
            once.strokePath(
                wave,
                roundPen(faded(Qt::white, theme().kind == Theme::Kind::Dark ? 0.4 : 0.85), 0.04));
        }
    });
}

void paintLoosePiece(QPainter& painter, Cell cell) {
    paintCached(painter, centreOf(cell), "loose piece", {-0.5, -0.5, 1, 1}, [](QPainter& once) {
        QPainterPath block;
        block.addRoundedRect(QRectF(-0.3, -0.3, 0.6, 0.6), 0.15, 0.15);
        paintPlating(once, block, 0x8b9ba9);
    });
}

void paintGivenPiece(QPainter& painter, const naval::solitaire::Given& given) {
    const PainterScope scope(painter);
    painter.translate(centreOf(given.cell));
    QPainterPath hull;
    if (const auto body = bodyOf(given.piece)) {
        painter.rotate(-QLineF({}, QPointF(body->column, body->row)).angle());
        hull.moveTo(0.44, -0.31);
        hull.cubicTo(0.05, -0.31, -0.2, -0.25, -0.42, 0);
        hull.cubicTo(-0.2, 0.25, 0.05, 0.31, 0.44, 0.31);
        hull.closeSubpath();
    } else if (given.piece == naval::solitaire::Piece::Single) {
        hull.addEllipse({}, 0.32, 0.32);
    } else {
        hull.addRect(-0.36, -0.36, 0.72, 0.72);
    }
    paintPlating(painter, hull, 0x4c5d6e);
}

void paintPin(QPainter& painter, Cell cell) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(chartColours().ink);
    painter.drawPolygon(QPolygonF({{0, 0}, {0.2, 0}, {0, 0.2}}).translated(cell.column, cell.row));
}

} // namespace quadrille::ui
