#include "ui/common/board_widget.h"

#include "core/base/point_notation.h"
#include "ui/common/painting.h"
#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <cmath>

namespace quadrille::ui {
namespace {

constexpr double shadowRoom = 10;

std::optional<Cell> stepFor(int key) {
    switch (key) {
    case Qt::Key_Left:
        return -across;
    case Qt::Key_Right:
        return across;
    case Qt::Key_Up:
        return -down;
    case Qt::Key_Down:
        return down;
    default:
        return std::nullopt;
    }
}

void paintShadow(QPainter& painter, const QRectF& frame) {
    painter.setBrush(Qt::NoBrush);
    for (int spread = 0; spread < 9; ++spread) {
        painter.setPen(QPen(QColor(60, 45, 20, (9 - spread) * (9 - spread) / 2), 1));
        const double out = spread - 1.5;
        painter.drawRoundedRect(frame.adjusted(-out, 2 - out, out, 2 + out), 8 + spread,
                                8 + spread);
    }
}

} // namespace

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    animation_.setDuration(240);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    connect(&animation_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void BoardWidget::setBoardSize(Size size, double margin) {
    if (size == size_)
        return;
    size_ = size;
    margin_ = margin;
    resetCursor();
    surface_ = {};
}

void BoardWidget::resetCursor() {
    cursor_ = size_.centre();
    hovered_.reset();
    typed_.clear();
}

void BoardWidget::setPlayable(bool playable) {
    playable_ = playable;
    setCursor(playable && hovered_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void BoardWidget::animate(bool wanted) {
    animation_.stop();
    if (wanted && animationsEnabled() && isVisible())
        animation_.start();
    update();
}

double BoardWidget::progress() const {
    return animation_.state() == QAbstractAnimation::Running ? animation_.currentValue().toDouble()
                                                             : 1;
}

// A whole number of device pixels, so that every line of the grid is drawn alike.
double BoardWidget::cellPixels() const {
    const QSizeF room = QSizeF(contentsRect().size()) - QSizeF(2, 2) * shadowRoom;
    const double fitting = std::min(room.width() / (size_.columns + 2 * margin_),
                                    room.height() / (size_.rows + 2 * margin_));
    return std::max(1.0, std::floor(fitting * devicePixelRatioF())) / devicePixelRatioF();
}

QTransform BoardWidget::cellsToPixels() const {
    const double cell = cellPixels();
    const double ratio = devicePixelRatioF();
    const QPointF origin =
        QRectF(contentsRect()).center() - QPointF(size_.columns, size_.rows) * cell / 2;
    return {cell,
            0,
            0,
            cell,
            std::round(origin.x() * ratio) / ratio,
            std::round(origin.y() * ratio) / ratio};
}

QRectF BoardWidget::frameRect() const {
    return cellsToPixels().mapRect(
        QRectF(-margin_, -margin_, size_.columns + 2 * margin_, size_.rows + 2 * margin_));
}

QPointF BoardWidget::positionOf(Cell cell) const {
    return cellsToPixels().map(centreOf(cell));
}

Cell BoardWidget::cellAt(QPointF position) const {
    const QPointF point = cellsToPixels().inverted().map(position);
    return {qFloor(point.y()), qFloor(point.x())};
}

std::optional<Cell> BoardWidget::aimedCell() const {
    if (!playable_)
        return std::nullopt;
    return isCursorShown() ? cursor_ : hovered_;
}

QString BoardWidget::rowLabel(int row) const {
    return QString::number(size_.rows - row);
}

QString BoardWidget::columnLabel(int column) const {
    return QChar(columnLetter(column));
}

std::optional<Cell> BoardWidget::cellNamed(const QString& name) const {
    const auto point = parsePoint(size_, name.toStdString());
    return point ? std::optional(*point) : std::nullopt;
}

void BoardWidget::renderSurface() {
    surface_ = QPixmap(size() * devicePixelRatioF());
    surface_.setDevicePixelRatio(devicePixelRatioF());
    surface_.fill(theme().window);
    QPainter painter(&surface_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintShadow(painter, frameRect());
    painter.setTransform(cellsToPixels());
    paintSurface(painter, cellsToPixels().inverted().mapRect(frameRect()));
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    if (surface_.size() != size() * devicePixelRatioF())
        renderSurface();
    QPainter painter(this);
    painter.drawPixmap(0, 0, surface_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLabels(painter);
    painter.setTransform(cellsToPixels());
    paintPieces(painter);
    if (isCursorShown())
        paintCursor(painter);
}

void BoardWidget::paintLabels(QPainter& painter) const {
    const double band = margin_ * cellPixels();
    QFont labelFont = font();
    labelFont.setPixelSize(
        qRound(std::clamp(std::min(band * 0.4 + 4, cellPixels() * 0.66), 7.0, 30.0)));
    const auto paintLabel = [&](QPointF centre, const QString& label, bool isAimed) {
        labelFont.setBold(isAimed);
        painter.setFont(labelFont);
        painter.setPen(faded(labelColour(), isAimed ? 1 : 0.8));
        painter.drawText(QRectF(centre - QPointF(band, band), QSizeF(2, 2) * band), Qt::AlignCenter,
                         label);
    };
    const QPointF corner = frameRect().topLeft() + QPointF(band, band) * 0.55;
    const Cell aimed = aimedCell().value_or(Cell{-1, -1});
    for (int row = 0; row < size_.rows; ++row)
        paintLabel({corner.x(), positionOf({row, 0}).y()}, rowLabel(row), row == aimed.row);
    const bool isCrowded = QFontMetricsF(labelFont).horizontalAdvance(
                               columnLabel(size_.columns - 1)) > cellPixels() - 3;
    for (int column = isCrowded ? 1 : 0; column < size_.columns; column += isCrowded ? 2 : 1)
        paintLabel({positionOf({0, column}).x(), corner.y()}, columnLabel(column),
                   column == aimed.column);
}

void BoardWidget::paintCursor(QPainter& painter) const {
    const double pixel = 1 / cellPixels();
    const double inset = std::max(0.0, 0.08 - 4 * pixel);
    const QRectF square = squareOf(cursor_).adjusted(inset, inset, -inset, -inset);
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {roundPen(theme().onAccent, 4.5 * pixel), roundPen(theme().accent, 2.5 * pixel)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(square, 0.14, 0.14);
    }
}

void BoardWidget::moveCursor(Cell cell) {
    cursor_ = {std::clamp(cell.row, 0, size_.rows - 1),
               std::clamp(cell.column, 0, size_.columns - 1)};
    update();
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    if (event->button() != Qt::LeftButton || !size_.contains(cell))
        return;
    usesKeyboard_ = false;
    typed_.clear();
    moveCursor(cell);
    emit activated(cell);
}

// The second click of a double click is not a second move.
void BoardWidget::mouseDoubleClickEvent(QMouseEvent* event) {
    if (cellAt(event->position()) != cursor_)
        mousePressEvent(event);
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = cellAt(event->position());
    const auto hovered = size_.contains(cell) ? std::optional(cell) : std::nullopt;
    if (std::exchange(hovered_, hovered) == hovered)
        return;
    usesKeyboard_ = false;
    setPlayable(playable_);
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    update();
}

void BoardWidget::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        usesKeyboard_ = true;
    QWidget::focusInEvent(event);
}

bool BoardWidget::typeName(const QString& character) {
    if (character.size() != 1 || !character.front().isLetterOrNumber())
        return false;
    typed_ = character.front().isLetter() ? character.toUpper() : (typed_ + character).left(4);
    if (const auto cell = cellNamed(typed_))
        moveCursor(*cell);
    return true;
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const auto step = stepFor(key)) {
        typed_.clear();
        moveCursor(cursor_ + *step);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (const QString name = std::exchange(typed_, {}); !name.isEmpty() && !cellNamed(name))
            emit misnamed(name);
        else if (!event->isAutoRepeat())
            emit activated(cursor_);
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Escape) {
        typed_.clear();
    } else if (!typeName(event->text())) {
        QWidget::keyPressEvent(event);
        return;
    }
    showCursor();
}

void BoardWidget::showCursor() {
    usesKeyboard_ = true;
    update();
}

} // namespace quadrille::ui
