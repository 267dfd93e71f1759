#include "ui/board/board_widget.h"

#include "ui/board/accessible_board.h"
#include "ui/board/mark_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/keyboard_layout.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QScopedValueRollback>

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

} // namespace

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    makeBoardsAccessible();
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

void BoardWidget::setMarks(BoardMarks marks) {
    if (marks == marks_)
        return;
    marks_ = std::move(marks);
    contentChanged();
}

QString BoardWidget::describe(Cell cell) const {
    return (QStringList{nameOf(cell), stateOf(cell)} + describeMarks(marks_, cell)).join(", ");
}

void BoardWidget::contentChanged() {
    update();
    reportCells(*this);
}

// A whole number of device pixels, so that every line of the grid is drawn alike.
double BoardWidget::cellPixels() const {
    const QSizeF free = QSizeF(room().size()) - QSizeF(2, 2) * shadowRoom;
    const double fitting = std::min(free.width() / (size_.columns + 2 * margin_),
                                    free.height() / (size_.rows + 2 * margin_));
    return std::max(1.0, std::floor(fitting * devicePixelRatioF())) / devicePixelRatioF();
}

QTransform BoardWidget::cellsToPixels() const {
    const double cell = cellPixels();
    const double ratio = devicePixelRatioF();
    const QPointF origin = QRectF(room()).center() - QPointF(size_.columns, size_.rows) * cell / 2;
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

QRectF BoardWidget::rectOf(Cell cell) const {
    return cellsToPixels().mapRect(squareOf(cell));
}

Cell BoardWidget::cellAt(QPointF position) const {
    const QPointF point = cellsToPixels().inverted().map(position);
    return {qFloor(point.y()), qFloor(point.x())};
}

std::optional<Cell> BoardWidget::aimedCell() const {
    if (!playable_ || pictureRoom_)
        return std::nullopt;
    return isCursorShown() ? cursor_ : hovered_;
}

QString BoardWidget::rowLabel(int row) const {
    return QString::number(size_.rows - row);
}

bool BoardWidget::hasSurface() const {
    return surfaceTheme_ == &theme() && surface_.size() == size() * devicePixelRatioF();
}

void BoardWidget::renderSurface() {
    surfaceTheme_ = &theme();
    if (twin_ != nullptr && twin_->hasSurface() && twin_->size() == size() &&
        twin_->boardSize() == boardSize() && twin_->frameRect() == frameRect()) {
        surface_ = twin_->surface_;
        return;
    }
    surface_ = QPixmap(size() * devicePixelRatioF());
    surface_.setDevicePixelRatio(devicePixelRatioF());
    surface_.fill(theme().window);
    QPainter painter(&surface_);
    paintBackground(painter);
}

QImage BoardWidget::picture() const {
    const double perCell = 1000 / (std::max(size_.rows, size_.columns) + 2 * margin_);
    const QSizeF cells(size_.columns + 2 * margin_, size_.rows + 2 * margin_);
    QImage image((cells * perCell).toSize(), QImage::Format_RGB32);
    const QScopedValueRollback<std::optional<QRect>> room(pictureRoom_, image.rect());
    image.fill(theme().window);
    QPainter painter(&image);
    paintBackground(painter);
    paintForeground(painter);
    painter.end();
    return image;
}

void BoardWidget::paintBackground(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    paintShadow(painter, frameRect());
    painter.setTransform(cellsToPixels());
    paintSurface(painter, cellsToPixels().inverted().mapRect(frameRect()));
    painter.resetTransform();
    paintLabels(painter);
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    if (!hasSurface())
        renderSurface();
    QPainter painter(this);
    painter.drawPixmap(0, 0, surface_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto aimed = aimedCell())
        paintAimedLabels(painter, *aimed);
    paintForeground(painter);
    if (isCursorShown())
        paintCursor(painter);
}

void BoardWidget::paintForeground(QPainter& painter) const {
    painter.setTransform(cellsToPixels());
    paintPieces(painter);
    paintMarks(painter,
               {cellsToPixels(),
                [this](QPainter& unit, Colour colour) { paintPiece(unit, colour); }, lightColour()},
               marks_);
    painter.setTransform(cellsToPixels());
    paintOverMarks(painter);
}

QFont BoardWidget::labelFont() const {
    QFont sized = font();
    sized.setPixelSize(
        qRound(std::clamp(cellPixels() * std::min(margin_ * 0.3, 0.5) + 4, 10.0, 44.0)));
    return sized;
}

std::array<QPointF, 2> BoardWidget::labelPlaces(Cell cell, bool opposite) const {
    const QPointF inset = QPointF(0.5, 0.5) * margin_ * cellPixels();
    const QPointF corner =
        opposite ? frameRect().bottomRight() - inset : frameRect().topLeft() + inset;
    return {QPointF(corner.x(), positionOf(cell).y()), QPointF(positionOf(cell).x(), corner.y())};
}

void BoardWidget::paintLabels(QPainter& painter) const {
    painter.setFont(labelFont());
    painter.setPen(labelColour());
    // Labels that would touch are thinned out.
    const auto spacingFor = [this](int pixels) { return qCeil((pixels + 2) / cellPixels()); };
    const int columnStep =
        spacingFor(painter.fontMetrics().horizontalAdvance(columnLabel(size_.columns - 1)) + 1);
    const int rowStep = spacingFor(painter.fontMetrics().capHeight());
    for (const bool opposite : {false, true}) {
        if (opposite && !isLabelledAllRound())
            break;
        for (int row = 0; row < size_.rows; row += rowStep)
            paintCentred(painter, labelPlaces({row, 0}, opposite)[0], rowLabel(row));
        for (int column = columnStep - 1; column < size_.columns; column += columnStep)
            paintCentred(painter, labelPlaces({0, column}, opposite)[1], columnLabel(column));
    }
}

void BoardWidget::paintAimedLabels(QPainter& painter, Cell aimed) const {
    painter.setFont(labelFont());
    const std::array labels{rowLabel(aimed.row), columnLabel(aimed.column)};
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const QPointF place = labelPlaces(aimed, false).at(i);
        fillDisc(painter, place, 0.76 * labelFont().pixelSize(), theme().accent);
        painter.setPen(theme().onAccent);
        paintCentred(painter, place, labels.at(i));
    }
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
    reportCursor(*this);
}

void BoardWidget::focusOn(Cell cell) {
    setFocus();
    moveCursor(cell);
    showCursor();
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
    // After Qt has reported the focus on the board as a whole.
    QMetaObject::invokeMethod(this, [this] { reportCursor(*this); }, Qt::QueuedConnection);
    QWidget::focusInEvent(event);
}

bool BoardWidget::typeName(const QKeyEvent& event) {
    const QChar character = latinKey(event);
    if (!character.isLetterOrNumber() ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    typed_ = character.isLetter() ? QString(character) : QString(typed_ + character).left(4);
    if (const auto cell = cellNamed(typed_))
        moveCursor(*cell);
    return true;
}

// A page may have its own use for the arrows while the cursor is out of sight.
bool BoardWidget::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride && isCursorShown() &&
        stepFor(key->key()) && !key->modifiers().testFlag(Qt::AltModifier)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const auto step = stepFor(key)) {
        typed_.clear();
        moveCursor(cursor_ + *step);
    } else if (isActivationKey(*event)) {
        if (const QString name = std::exchange(typed_, {}); !name.isEmpty() && !cellNamed(name))
            emit misnamed(name);
        else if (!event->isAutoRepeat())
            emit activated(cursor_);
    } else if (key == Qt::Key_Backspace || (key == Qt::Key_Escape && !typed_.isEmpty())) {
        typed_.clear();
    } else if (!typeName(*event)) {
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
