#include "ui/widgets/news_strip.h"

#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace quadrille::ui {
namespace {

constexpr int labelGap = 6;

} // namespace

NewsStrip::NewsStrip(QWidget* parent) : QWidget(parent) {
    setObjectName("news");
    setFont(scaled(font(), 1.1, QFont::Bold));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    hide();
}

void NewsStrip::setNews(std::vector<News> news) {
    if (news == news_)
        return;
    news_ = std::move(news);
    QStringList words;
    for (const News& each : news_)
        words << each.words;
    setAccessibleName(words.join(' '));
    setVisible(!news_.empty());
    updateGeometry();
    animation_.restart(true);
}

int NewsStrip::widthOf(const News& news) const {
    return fontMetrics().horizontalAdvance(news.words) + 5 * fontMetrics().height() / 2 + labelGap;
}

QSize NewsStrip::sizeHint() const {
    QSize size(0, fontMetrics().height() + 12);
    for (const News& news : news_)
        size.rwidth() += widthOf(news);
    return size;
}

// Where both would be cut short, the latest has the room to itself.
void NewsStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::size_t count =
        width() < sizeHint().width() ? std::min<std::size_t>(1, news_.size()) : news_.size();
    for (int left = 0; const News& news : std::span(news_).last(count)) {
        const int room = std::min(widthOf(news), width() - left);
        const double rise = &news == &news_.back() ? 1 - animation_.progress() : 0;
        painter.setOpacity(1 - rise);
        paintLabel(painter, QRectF(left, 8 * rise, room - labelGap, height()), news);
        left += room;
    }
}

void NewsStrip::paintLabel(QPainter& painter, const QRectF& area, const News& news) const {
    const QColor fill = news.isGood ? theme().good : theme().warning;
    paintPanel(painter, area, {fill, fill}, news.isGood ? area.height() / 2 : 3);
    const double line = fontMetrics().height();
    const QPointF sign(area.left() + 0.95 * line, area.center().y());
    painter.setPen(roundPen(theme().onAccent, 1.5));
    painter.setBrush(theme().onAccent);
    if (news.isGood) {
        painter.drawPolygon(starAt(sign, 5, 0.38 * line, 0.17 * line));
    } else {
        painter.drawPolygon(starAt(sign + QPointF(0, 0.1 * line), 3, 0.48 * line, 0.24 * line));
        painter.setPen(roundPen(fill, 0.1 * line));
        painter.drawLine(sign - QPointF(0, 0.14 * line), sign + QPointF(0, 0.08 * line));
        painter.drawPoint(sign + QPointF(0, 0.24 * line));
    }
    const QRectF room = area.adjusted(1.7 * line, 0, -0.4 * line, 0);
    painter.setPen(theme().onAccent);
    painter.drawText(room, Qt::AlignVCenter,
                     fontMetrics().elidedText(news.words, Qt::ElideRight, qRound(room.width())));
}

} // namespace quadrille::ui
