#include "ui/challenges/tile.h"

#include "ui/text/wording.h"
#include "ui/theme/control_art.h"
#include "ui/theme/theme.h"
#include "ui/widgets/trophy_art.h"

#include <QButtonGroup>
#include <QScrollArea>

namespace quadrille::ui {
namespace {

constexpr int tileGap = 6;
constexpr int tilePadding = 6;

/// It shrinks a little before the text would be cut.
void fitFont(QPainter& painter, const QFont& font, const QString& text, double width) {
    const double needed = QFontMetricsF(font).horizontalAdvance(text) + 2;
    painter.setFont(scaled(font, std::clamp(width / needed, 0.72, 1.0), font.weight()));
}

void paintLine(QPainter& painter, const QFont& font, const QRectF& room, int alignment,
               const QString& text) {
    fitFont(painter, font, text, room.width());
    painter.drawText(room, alignment,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
}

} // namespace

QString spokenStars(int stars, int outOf) {
    return translated(phrase("Challenges", "%n star(s) out of %1", nullptr, stars).with(outOf));
}

Tile::Tile(const QString& name, Shape shape, QWidget* parent) : QPushButton(parent), shape_(shape) {
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true); // so that Return presses it
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void Tile::setContent(Content content) {
    content_ = std::move(content);
    QStringList words{content_.title,
                      content_.spoken.isEmpty() ? content_.caption : content_.spoken};
    words.removeAll({});
    setAccessibleName(words.join(", "));
    setToolTip(shape_ == Shape::Upright ? accessibleName() : QString());
    update();
}

QSize Tile::sizeHint() const {
    const int line = fontMetrics().height();
    const int letter = std::max(fontMetrics().horizontalAdvance('x'), 7);
    if (shape_ == Shape::Number)
        return {5 * letter, 2 * line + 4};
    return shape_ == Shape::Wide ? QSize(22 + 16 * letter, 4 * line + 2)
                                 : QSize(8 * letter, 4 * line + 6);
}

void Tile::focusInEvent(QFocusEvent* event) {
    for (QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(this);
    QPushButton::focusInEvent(event);
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const bool isPointedAt = underMouse() || hasFocus();
    const bool hasAccent = content_.standsOut || hasFocus();
    QPainter painter(this);
    paintPanel(painter, rect(),
               {isPointedAt ? colours.accentWash : colours.card,
                hasAccent || isPointedAt ? colours.accent : colours.border},
               shape_ == Shape::Number ? 6 : cardRadius,
               1 + (hasAccent ? 1 : 0) + (hasFocus() ? 1 : 0));
    const int padding = shape_ == Shape::Number ? 3 : tilePadding;
    const QRectF room = QRectF(rect()).adjusted(padding, padding, -padding, -padding);
    if (shape_ == Shape::Wide)
        paintWide(painter, room);
    else
        paintUpright(painter, room);
}

void Tile::paintPicture(QPainter& painter, const QRectF& square) const {
    paintInto(painter, square, [this](QPainter& unit) {
        paintCached(unit, {}, "tile " + objectName(), {0, 0, 1, 1}, content_.picture);
    });
    if (const double side = 0.5 * square.width(); content_.badge)
        paintInto(painter, {square.bottomRight() - QPointF(0.75, 0.92) * side, QSizeF(side, side)},
                  content_.badge);
}

void Tile::paintUpright(QPainter& painter, QRectF room) const {
    const double line = fontMetrics().height() - (shape_ == Shape::Number ? 3 : 0);
    const QRectF foot(room.left() - 3, room.bottom() - line + 1, room.width() + 6, line);
    room.setBottom(foot.top() - 1);
    const double side = std::min(room.width(), room.height());
    painter.setPen(theme().ink);
    if (shape_ == Shape::Number) {
        painter.setFont(scaled(font(), 1, content_.standsOut ? QFont::Bold : QFont::Normal));
        painter.drawText(room, Qt::AlignCenter, content_.title);
        if (content_.badge)
            paintInto(painter, {foot.center() - QPointF(line, line) / 2, QSizeF(line, line)},
                      content_.badge);
    } else {
        paintPicture(painter, {room.center() - QPointF(side, side) / 2, QSizeF(side, side)});
    }
    painter.setPen(theme().mutedInk);
    if (!content_.caption.isEmpty())
        paintLine(painter, scaled(font(), 0.85),
                  QRectF(room.topLeft() - QPointF(1, 3), QSizeF(line, line)), Qt::AlignLeft,
                  content_.caption);
    painter.setPen(theme().ink);
    if (content_.stars) {
        paintStars(painter, foot.adjusted(4, 1, -4, -1), *content_.stars);
    } else if (shape_ == Shape::Upright) {
        paintLine(painter, scaled(font(), 0.95), foot, Qt::AlignCenter, content_.title);
    }
}

void Tile::paintWide(QPainter& painter, QRectF room) const {
    const double side = std::min(room.height(), std::round(0.4 * room.width()));
    paintPicture(painter, {room.left(), std::round(room.center().y() - side / 2), side, side});
    room.adjust(side + 10, 1, -3, -1);
    const double line = fontMetrics().height();
    if (content_.share) {
        const QLineF track(room.left() + 2, room.bottom() - 3, room.right() - 2, room.bottom() - 3);
        painter.setPen(roundPen(faded(theme().mutedInk, 0.22), 4));
        painter.drawLine(track);
        painter.setPen(roundPen(theme().good, 4));
        if (*content_.share > 0)
            painter.drawLine(track.p1(), track.pointAt(*content_.share));
        room.setBottom(room.bottom() - 8);
    }
    const QRectF foot(room.left(), room.bottom() - line, room.width(), line);
    painter.setPen(theme().mutedInk);
    paintLine(painter, scaled(font(), 0.93), foot, Qt::AlignVCenter, content_.caption);
    if (content_.stars)
        paintStars(painter, {foot.topRight() - QPointF(3 * line, 0), QSizeF(3 * line, line)},
                   *content_.stars);
    if (content_.stars || !content_.caption.isEmpty())
        room.setBottom(foot.top());
    painter.setPen(theme().ink);
    const QString longestWord = std::ranges::max(content_.title.split(' '), {}, &QString::size);
    fitFont(painter, scaled(font(), 1, QFont::DemiBold), longestWord, room.width());
    painter.drawText(room, Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip, content_.title);
}

TileGrid::TileGrid(Tile::Shape shape, QWidget* parent)
    : QWidget(parent), shape_(shape),
      group_(parent->findChild<QButtonGroup*>({}, Qt::FindDirectChildrenOnly)) {
    if (group_ == nullptr)
        group_ = new QButtonGroup(parent);
    group_->setExclusive(false);
}

Tile* TileGrid::add(const QString& name) {
    group_->addButton(tiles_.emplace_back(new Tile(name, shape_, this)));
    return tiles_.back();
}

int TileGrid::rowsIn(int width) const {
    const int fitting =
        std::max(1, (width + tileGap) / (tiles_.front()->sizeHint().width() + tileGap));
    return (static_cast<int>(tiles_.size()) + fitting - 1) / fitting;
}

int TileGrid::heightForWidth(int width) const {
    return tiles_.empty()
               ? 0
               : rowsIn(width) * (tiles_.front()->sizeHint().height() + tileGap) - tileGap;
}

void TileGrid::resizeEvent(QResizeEvent* /*event*/) {
    if (tiles_.empty())
        return;
    // Pictures grow a little into any room that is left over.
    setMaximumHeight(heightForWidth(width()) * (shape_ == Tile::Shape::Number ? 5 : 7) / 5);
    const QSize least = tiles_.front()->sizeHint();
    const int rows = rowsIn(width());
    const int columns = (static_cast<int>(tiles_.size()) + rows - 1) / rows;
    const int pitch = std::min((width() + tileGap) / columns, 9 * least.width() / 4);
    const int rowPitch = (height() + tileGap) / rows;
    for (int index = 0; Tile * tile : tiles_) {
        tile->setGeometry(index % columns * pitch, index / columns * rowPitch, pitch - tileGap,
                          rowPitch - tileGap);
        ++index;
    }
}

} // namespace quadrille::ui
