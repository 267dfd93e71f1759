#include "ui/widgets/graph.h"

#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>

namespace quadrille::ui {
namespace {

constexpr int inset = 10;

void paintMarker(QPainter& painter, QPointF at, Graph::Marker marker) {
    if (marker == Graph::Marker::Alert) {
        painter.setPen(QPen(theme().card, 1));
        painter.setBrush(theme().warning);
        painter.drawPolygon(starAt(at, 2, 5.5, 5.5));
    } else if (marker != Graph::Marker::None) {
        fillDisc(painter, at, 3.8, theme().accent);
    }
}

} // namespace

Graph::Graph(QWidget* parent) : QWidget(parent) {
    setObjectName("graph");
}

void Graph::setContent(Content content) {
    content_ = std::move(content);
    setAccessibleName(content_.title);
    update();
}

void Graph::setCurrent(std::size_t index) {
    current_ = index;
    setCursor(Qt::PointingHandCursor);
    update();
}

QFont Graph::smallFont() const {
    return scaled(font(), 0.88);
}

QRectF Graph::plot() const {
    const QFontMetrics metrics(smallFont());
    int widest = 0;
    for (const QString& level : content_.levels)
        widest = std::max(widest, metrics.horizontalAdvance(level));
    widest = std::min(widest, width() / 4);
    return QRectF(rect()).adjusted(2 * inset + widest, 1.5 * inset + metrics.height(), -1.4 * inset,
                                   -inset - metrics.height());
}

QPointF Graph::positionOf(std::size_t index) const {
    const auto gaps = static_cast<double>(content_.points.size() - 1);
    const double along = gaps > 0 ? static_cast<double>(index) / gaps : 0.5;
    const QRectF area = plot();
    return {area.left() + along * area.width(),
            area.bottom() - content_.points.at(index).value * area.height()};
}

void Graph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    painter.setFont(smallFont());
    painter.setPen(theme().mutedInk);
    const QRect inside = rect().adjusted(inset, inset / 2, -inset, -inset / 2);
    painter.drawText(
        inside, Qt::AlignTop,
        painter.fontMetrics().elidedText(content_.title, Qt::ElideRight, inside.width()));
    if (content_.points.empty()) {
        painter.setFont(font());
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, content_.placeholder);
        return;
    }
    paintAxes(painter);
    paintLine(painter);
}

void Graph::paintAxes(QPainter& painter) const {
    const QRectF area = plot();
    const QRectF footer(area.bottomLeft(), QPointF(area.right(), height() - inset / 2.0));
    painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom, content_.ends[0]);
    painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom, content_.ends[1]);
    for (int level = 0; level < 3; ++level) {
        const double y = qRound(area.bottom() - level * area.height() / 2) + 0.5;
        const QRectF room(inset, y - 20, area.left() - 2 * inset + 2, 40);
        painter.setPen(theme().mutedInk);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(content_.levels.at(level), Qt::ElideRight,
                                                          qRound(room.width())));
        painter.setPen(theme().border);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
    }
}

void Graph::paintLine(QPainter& painter) const {
    const QRectF area = plot();
    QPolygonF line;
    for (std::size_t index = 0; index < content_.points.size(); ++index)
        line << positionOf(index);
    const double base = area.bottom() - content_.baseline * area.height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().accent, 0.16));
    painter.drawPolygon(QPolygonF(line)
                        << QPointF(line.back().x(), base) << QPointF(line.front().x(), base));
    if (current_ && *current_ < content_.points.size()) {
        const double x = positionOf(*current_).x();
        painter.setPen(roundPen(theme().ink, 1.5));
        painter.drawLine(QLineF(x, area.top() - 3, x, area.bottom() + 3));
    }
    painter.setPen(roundPen(theme().accent, 2));
    painter.drawPolyline(line);
    for (std::size_t index = 0; index < content_.points.size(); ++index)
        paintMarker(painter, positionOf(index), content_.points[index].marker);
}

void Graph::mouseMoveEvent(QMouseEvent* event) {
    if (!current_ || content_.points.empty())
        return;
    const double along =
        std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    const auto index =
        static_cast<std::size_t>(qRound(along * static_cast<double>(content_.points.size() - 1)));
    if (index != *current_)
        emit chosen(index);
}

} // namespace quadrille::ui
