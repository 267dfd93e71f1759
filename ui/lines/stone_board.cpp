#include "ui/lines/stone_board.h"

#include "core/lines/renju.h"
#include "core/lines/taraguchi.h"
#include "ui/lines/stone_art.h"
#include "ui/text/wording.h"
#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"

#include <QHelpEvent>
#include <QPainterPath>
#include <QToolTip>

namespace quadrille::ui {
namespace {

constexpr double stoneRadius = 0.46;
constexpr QColor vermilion(0xc8, 0x2f, 0x1e);

} // namespace

void StoneBoard::setState(lines::State state) {
    state_ = std::move(state);
    forbidden_ = lines::forbiddenPoints(state_);
    setBoardSize(state_.rules.board, state_.rules.rowToWin < lines::lineToWin ? 0.3 : 0.8);
    contentChanged();
}

QString StoneBoard::stateOf(Cell cell) const {
    if (const lines::Stone stone = state_.stones[cell]) {
        const QString name = stone == state_.rules.white() ? tr("white stone") : tr("black stone");
        return cell == lastStone(state_) ? tr("%1, last move").arg(name) : name;
    }
    if (std::ranges::count(state_.justCaptured, cell) +
            std::ranges::count(state_.justPoofed, cell) >
        0)
        return tr("empty, just captured");
    if (isForbidden(cell))
        return tr("forbidden to Black: %1")
            .arg(translated(lines::nameOf(*lines::foulAt(state_, cell))));
    if (isOnOffer(cell))
        return tr("offered as the fifth move");
    return takesAStone(cell) ? tr("empty") : tr("empty, closed for this move");
}

bool StoneBoard::isOnOffer(Cell point) const {
    return state_.moves.size() == lines::taraguchi::stonesAtOffer &&
           std::ranges::count(state_.offers, point) > 0;
}

bool StoneBoard::takesAStone(Cell point) const {
    if (phaseOf(state_) == lines::Phase::Keep)
        return isOnOffer(point);
    const auto reach = lines::taraguchi::reachOf(state_);
    return lines::isLegal(state_, point) &&
           (!reach || distance(point, boardSize().centre()) <= reach);
}

void StoneBoard::paintTaraguchiGuides(QPainter& painter, const QColor& ink) const {
    const PainterScope scope(painter);
    QPen dashes = roundPen(ink, 0.06);
    dashes.setDashPattern({3, 3});
    if (const auto reach = lines::taraguchi::reachOf(state_)) {
        painter.setPen(dashes);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(
            squareOf(boardSize().centre()).adjusted(-*reach, -*reach, *reach, *reach), 0.2, 0.2);
    }
    for (const Cell point : state_.offers)
        if (isOnOffer(point)) {
            drawRing(painter, centreOf(point), stoneRadius, QPen(ink, 0.07));
            fillDisc(painter, centreOf(point), 0.22, ink);
        }
}

QString StoneBoard::columnLabel(int column) const {
    return QChar(columnLetter(column, state_.rules.lettering()));
}

std::optional<Cell> StoneBoard::cellNamed(const QString& name) const {
    const auto point = parsePoint(boardSize(), name.toStdString(), state_.rules.lettering());
    return point ? std::optional(*point) : std::nullopt;
}

bool StoneBoard::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help && event->type() == QEvent::ToolTip) {
        const Cell point = cellAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           isForbidden(point) ? nameOf(point) + ", " + stateOf(point) : QString(),
                           this, rectOf(point).toRect());
        return true;
    }
    return BoardWidget::event(event);
}

QColor StoneBoard::labelColour() const {
    return woodColours().labels;
}

void StoneBoard::paintSurface(QPainter& painter, const QRectF& frame) const {
    paintWood(painter, frame, 8 / cellPixels());
    const auto [rows, columns] = boardSize();
    const double pixel = 1 / (cellPixels() * devicePixelRatioF());
    const double hair = pixel * std::max(1, qRound(0.025 / pixel));

    painter.setRenderHint(QPainter::Antialiasing, false);
    const auto rule = [&](Cell from, Cell to, bool isEdge) {
        painter.setPen(
            QPen(isEdge ? woodColours().frame : woodColours().lines, isEdge ? 2 * hair : hair));
        painter.drawLine(centreOf(from), centreOf(to));
    };
    for (const bool edges : {false, true}) {
        for (int row = 0; row < rows; row += edges ? rows - 1 : 1)
            rule({row, 0}, {row, columns - 1}, edges);
        for (int column = 0; column < columns; column += edges ? columns - 1 : 1)
            rule({0, column}, {rows - 1, column}, edges);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintStarPoints(painter);
}

void StoneBoard::paintStarPoints(QPainter& painter) const {
    const auto [rows, columns] = boardSize();
    const Cell centre = boardSize().centre();
    if (!state_.rules.hasCaptures()) {
        for (const Cell point :
             {Cell{3, 3}, {3, columns - 4}, {rows - 4, 3}, {rows - 4, columns - 4}})
            fillDisc(painter, centreOf(point), 0.1, woodColours().frame);
        if (rows % 2 == 1)
            fillDisc(painter, centreOf(centre), 0.1, woodColours().frame);
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(woodColours().frame);
    const QPolygonF diamond({{0, -0.16}, {0.16, 0}, {0, 0.16}, {-0.16, 0}});
    painter.drawPolygon(diamond.translated(centreOf(centre)));
    for (const Cell step : directions) {
        if (distanceToEdge(boardSize(), centre) > 6)
            painter.drawPolygon(diamond.translated(centreOf(centre + 6 * step)));
        if (step.row != 0 && step.column != 0)
            painter.drawPolygon(diamond.translated(centreOf(centre + 3 * step)));
    }
}

void StoneBoard::paintPiece(QPainter& painter, Colour colour) const {
    paintStone(painter, centreOf({}), stoneRadius, stoneOf(state_.rules, colour));
}

void StoneBoard::paintGhost(QPainter& painter, Cell point, Colour colour, double opacity) const {
    const PainterScope scope(painter);
    painter.setOpacity(opacity);
    paintCachedStone(painter, centreOf(point), stoneRadius, stoneOf(state_.rules, colour));
}

void StoneBoard::paintForbiddenPoints(QPainter& painter, const QColor& ink) const {
    for (const Cell point : forbidden_) {
        const QPointF centre = centreOf(point);
        const QPen pen = roundPen(ink, 0.08);
        drawRing(painter, centre, 0.25, pen);
        painter.setPen(pen);
        painter.drawLine(centre + QPointF(-0.17, 0.17), centre + QPointF(0.17, -0.17));
    }
}

void StoneBoard::paintPieces(QPainter& painter) const {
    paintOpeningGuides(painter);
    paintTaraguchiGuides(painter, woodColours().marks);
    paintTaken(painter, state_.justCaptured, state_.toMove);
    paintTaken(painter, state_.justPoofed, opponent(state_.toMove));
    paintStones(painter);
    paintCaptureCount(painter, state_.justCaptured, state_.toMove);
    paintCaptureCount(painter, state_.justPoofed, opponent(state_.toMove));
    paintWinningLines(painter);
    paintForbiddenPoints(painter, woodColours().marks);
    if (const auto aimed = aimedCell(); aimed && takesAStone(*aimed) && !isForbidden(*aimed))
        paintGhost(painter, *aimed, state_.toMove, 0.5);
}

void StoneBoard::paintOpeningGuides(QPainter& painter) const {
    const Cell centre = boardSize().centre();
    if (state_.moves.empty() && !lines::isLegal(state_, {})) {
        paintGhost(painter, centre, Colour::First, 0.6);
        drawRing(painter, centreOf(centre), 0.66, QPen(woodColours().marks, 0.07));
    } else if (lines::isCentreClosed(state_)) {
        QPainterPath closed;
        closed.setFillRule(Qt::WindingFill);
        for (const Cell point : boardSize().cells())
            if (!lines::isOpen(state_.rules, 2, point))
                closed.addRect(squareOf(point));
        QPen dashes = roundPen(woodColours().marks, 0.06);
        dashes.setDashPattern({3, 3});
        painter.setPen(dashes);
        painter.setBrush(faded(woodColours().marks, 0.16));
        painter.drawPath(closed.simplified());
    }
}

void StoneBoard::paintTaken(QPainter& painter, const std::vector<Cell>& points,
                            Colour colour) const {
    for (const Cell point : points) {
        paintGhost(painter, point, colour, 1 - 0.78 * progress());
        if (progress() < 1)
            drawRing(painter, centreOf(point), stoneRadius + 0.5 * progress(),
                     QPen(faded(woodColours().marks, 1 - progress()), 0.1));
        QPen dashes(woodColours().marks, 0.06);
        dashes.setDashPattern({2, 2});
        drawRing(painter, centreOf(point), stoneRadius - 0.04, dashes);
    }
}

// It stands between the first two stones, where it hides no point.
void StoneBoard::paintCaptureCount(QPainter& painter, const std::vector<Cell>& points,
                                   Colour colour) const {
    if (points.size() < 2)
        return;
    const bool isLoss = viewer_ == colour;
    const PainterScope scope(painter);
    const QPointF centre = painter.transform().map((centreOf(points[0]) + centreOf(points[1])) / 2);
    painter.resetTransform();
    const double height = std::max(0.62 * cellPixels(), 14.0) * (1.5 - 0.5 * progress());
    const QRectF label(centre - QPointF(0.8, 0.5) * height, QSizeF(1.6, 1) * height);
    paintPanel(painter, label, {isLoss ? vermilion : QColor(0x1c7540), Qt::white},
               isLoss ? 2 : height / 2, 1.5);
    QFont digits = scaled(font(), 1, QFont::Bold);
    digits.setPixelSize(qRound(0.72 * height));
    painter.setFont(digits);
    painter.setPen(Qt::white);
    paintCentred(painter, centre, (isLoss ? "−" : "+") + QString::number(points.size()));
}

void StoneBoard::paintStones(QPainter& painter) const {
    const Cell last = lastStone(state_).value_or(Cell{-1, -1});
    for (const Cell point : boardSize().cells())
        if (state_.stones[point] && point != last)
            paintCachedStone(painter, centreOf(point), stoneRadius,
                             stoneOf(state_.rules, *state_.stones[point]));

    if (!lastStone(state_) || !state_.stones[last])
        return;
    const StoneKind mover = stoneOf(state_.rules, opponent(state_.toMove));
    const double height = (1 - progress()) * (1 - progress());
    (height > 0 ? paintStone : paintCachedStone)(painter,
                                                 centreOf(last) - QPointF(0, 0.25 * height),
                                                 stoneRadius * (1 + 0.3 * height), mover);
    fillDisc(painter, centreOf(last), 0.13,
             faded(mover == StoneKind::White ? vermilion : QColor(0xffc65c), progress()));
}

void StoneBoard::paintWinningLines(QPainter& painter) const {
    for (const Line& line : state_.winningLines) {
        QLineF through(centreOf(line.first), centreOf(line.last));
        through.setP2(through.pointAt(progress()));
        for (const QPen& pen :
             {roundPen(faded(Qt::white, 0.85), 0.22), roundPen(vermilion, 0.13)}) {
            painter.setPen(pen);
            painter.drawLine(through);
        }
    }
}

} // namespace quadrille::ui
