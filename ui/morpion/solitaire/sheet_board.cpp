#include "ui/morpion/solitaire/sheet_board.h"

#include "ui/morpion/pen_art.h"
#include "ui/morpion/solitaire/sheet_art.h"
#include "ui/widgets/keyboard_layout.h"

#include <QKeyEvent>

namespace quadrille::ui {
namespace {

/// The cross starts at I and at 9, which leaves names for the points around it.
constexpr int namedBeyondTheCross = 8;

} // namespace

SheetBoard::SheetBoard(QWidget* parent) : BoardWidget(parent) {
    connect(this, &BoardWidget::activated, this, &SheetBoard::activate);
    setSheet(sheet_, {});
}

// A new point is always next to a marked one, so one more ring of points holds every move.
void SheetBoard::setSheet(morpion::solitaire::Sheet sheet, const morpion::solitaire::Moves& whole) {
    const Cell cursor = cursorCell() + corner_;
    const bool isFirst = boardSize().area() == 1;
    Cell first{-1, -1};
    Cell last{morpion::solitaire::crossSide, morpion::solitaire::crossSide};
    for (const Move move : whole) {
        const auto [row, column] = move.point();
        first = {std::min(first.row, row - 1), std::min(first.column, column - 1)};
        last = {std::max(last.row, row + 1), std::max(last.column, column + 1)};
    }
    sheet_ = std::move(sheet);
    choices_.clear();
    const Size size{last.row - first.row + 1, last.column - first.column + 1};
    if (std::exchange(corner_, first) != first || size != boardSize()) {
        setBoardSize(size, 0.7);
        surfaceChanged();
        if (!isFirst)
            moveCursor(cellOf(cursor));
    }
    contentChanged();
}

void SheetBoard::setShowsPossible(bool shows) {
    showsPossible_ = shows;
    contentChanged();
}

void SheetBoard::setAdvice(std::optional<Move> move) {
    advice_ = move;
    setMarks(move ? BoardMarks{adviceOn(cellOf(move->point()))} : BoardMarks());
}

QString SheetBoard::rowLabel(int row) const {
    return QString::number(corner_.row + row + namedBeyondTheCross + 1);
}

QString SheetBoard::columnLabel(int column) const {
    constexpr int letters = 26;
    const int place = corner_.column + column + namedBeyondTheCross;
    const QString letter(QChar('A' + (place + letters) % letters));
    if (place < 0)
        return '-' + letter;
    return place < letters ? letter : '+' + letter;
}

std::optional<Cell> SheetBoard::cellNamed(const QString& name) const {
    for (const Cell cell : boardSize().cells())
        if (nameOf(cell).compare(name, Qt::CaseInsensitive) == 0)
            return cell;
    return std::nullopt;
}

QString SheetBoard::nameOfLine(Move move) const {
    return tr("from %1 to %2")
        .arg(nameOf(cellOf(move.line().first)), nameOf(cellOf(move.line().last)));
}

QString SheetBoard::stateOf(Cell cell) const {
    const Cell point = cell + corner_;
    if (!sheet_.isMarked(point)) {
        const auto lines = static_cast<int>(movesAt(point).size());
        return showsPossible_ && lines > 0 ? tr("empty, allows %n line(s)", nullptr, lines)
                                           : tr("empty");
    }
    QStringList parts{tr("point of the cross")};
    for (int number = 1; const Move move : sheet_.played()) {
        if (move.point() == point)
            parts.front() = tr("point %1").arg(number);
        if (move.line().covers(point))
            parts << tr("line %1").arg(nameOfLine(move));
        ++number;
    }
    return parts.join(", ");
}

std::vector<SheetBoard::Move> SheetBoard::movesAt(Cell point) const {
    std::vector<Move> moves;
    std::ranges::copy_if(sheet_.possible(), std::back_inserter(moves),
                         [point](Move move) { return move.point() == point; });
    return moves;
}

void SheetBoard::activate(Cell cell) {
    const std::vector<Move> moves = movesAt(cell + corner_);
    if (moves.empty()) {
        emit refused((sheet_.isMarked(cell + corner_)
                          ? tr("%1 is marked already. Add a new point.")
                          : tr("No new line of five points passes through %1."))
                         .arg(nameOf(cell)));
    } else if (moves.size() == 1) {
        emit moveChosen(moves.front());
    } else {
        choices_ = moves;
        const auto advised =
            static_cast<std::size_t>(std::ranges::find(moves, advice_) - moves.begin());
        offer(advised % moves.size());
    }
}

void SheetBoard::offer(std::size_t choice) {
    offered_ = choice;
    update();
    emit choiceChanged(tr("Line %1 of %2, %3.")
                           .arg(choice + 1)
                           .arg(choices_.size())
                           .arg(nameOfLine(choices_.at(choice))));
}

// Near the point itself, every line is as close as any other, so the offer stays.
void SheetBoard::pointAt(QPointF position) {
    const auto placeOf = [this](Cell point) { return positionOf(cellOf(point)); };
    if (QLineF(position, placeOf(choices_.front().point())).length() < 0.4 * cellPixels())
        return;
    // The sum of the distances to its ends grows both beside a line and beyond it.
    const auto remoteness = [&](Move move) {
        const QLineF line(placeOf(move.line().first), placeOf(move.line().last));
        return QLineF(position, line.p1()).length() + QLineF(position, line.p2()).length() -
               line.length() + 0.02 * QLineF(position, line.center()).length();
    };
    if (const auto nearest = static_cast<std::size_t>(
            std::ranges::min_element(choices_, {}, remoteness) - choices_.begin());
        nearest != offered_)
        offer(nearest);
}

void SheetBoard::endChoice(bool plays) {
    const Move move = std::exchange(choices_, {}).at(offered_);
    update();
    if (plays)
        emit moveChosen(move);
    else
        emit choiceChanged({});
}

void SheetBoard::mousePressEvent(QMouseEvent* event) {
    if (!isChoosing()) {
        BoardWidget::mousePressEvent(event);
        return;
    }
    pointAt(event->position());
    const Line line = choices_.at(offered_).line();
    const Cell clicked = cellAt(event->position()) + corner_;
    endChoice(event->button() == Qt::LeftButton && std::ranges::any_of(directions, [&](Cell step) {
                  return line.covers(clicked + step);
              }));
}

void SheetBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (isChoosing() && cellAt(event->position()) != cursorCell())
        mousePressEvent(event);
    else
        BoardWidget::mouseDoubleClickEvent(event);
}

void SheetBoard::mouseMoveEvent(QMouseEvent* event) {
    BoardWidget::mouseMoveEvent(event);
    if (isChoosing())
        pointAt(event->position());
}

void SheetBoard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!isChoosing())
        BoardWidget::keyPressEvent(event);
    else if (key == Qt::Key_Right || key == Qt::Key_Down)
        offer((offered_ + 1) % choices_.size());
    else if (key == Qt::Key_Left || key == Qt::Key_Up)
        offer((offered_ + choices_.size() - 1) % choices_.size());
    else if (key == Qt::Key_Escape || (isActivationKey(*event) && !event->isAutoRepeat()))
        endChoice(key != Qt::Key_Escape);
}

QColor SheetBoard::labelColour() const {
    return faded(paperColours().pencil, 0.75);
}

void SheetBoard::paintSurface(QPainter& painter, const QRectF& frame) const {
    paintSheetPaper(painter, frame, boardSize(), 8 / cellPixels());
}

void SheetBoard::paintOffers(QPainter& painter) const {
    const QColor ink = paperColours().circle;
    if (isChoosing()) {
        for (const Move move : choices_)
            paintSheetLine(painter, move, faded(ink, 0.3), 0.09);
        paintSheetLine(painter, choices_.at(offered_), ink, 0.16);
        fillDisc(painter, centreOf(choices_.front().point()), 0.25, ink);
        return;
    }
    if (advice_)
        paintSheetLine(painter, *advice_, ink, 0.13);
    if (!showsPossible_)
        return;
    for (const Move move : sheet_.possible())
        drawRing(painter, centreOf(move.point()), 0.14, roundPen(faded(ink, 0.7), 0.045));
    if (const auto aimed = aimedCell())
        for (const Move move : movesAt(*aimed + corner_))
            paintSheetLine(painter, move, faded(ink, 0.45), 0.11);
}

void SheetBoard::paintNumbers(QPainter& painter) const {
    const QTransform toPixels = painter.transform();
    painter.resetTransform();
    QFont digits = scaled(font(), 1, QFont::DemiBold);
    for (std::size_t number = 1; const Move move : sheet_.played()) {
        const bool isLast = number == sheet_.played().size();
        const QPointF centre = toPixels.map(centreOf(move.point()));
        const double radius = std::min(0.385 * cellPixels(), 5 + 0.22 * cellPixels());
        fillDisc(painter, centre, radius, isLast ? paperColours().cross : paperColours().sheet);
        drawRing(painter, centre, radius, QPen(paperColours().cross, std::max(1.0, radius / 14)));
        digits.setPixelSize(qRound(radius * (number < 100 ? 1.15 : 0.92)));
        painter.setFont(digits);
        painter.setPen(isLast ? paperColours().sheet : paperColours().cross);
        paintCentred(painter, centre, QString::number(number++));
    }
    painter.setTransform(toPixels);
}

void SheetBoard::paintPieces(QPainter& painter) const {
    painter.translate(-corner_.column, -corner_.row);
    for (const Move& move : sheet_.played())
        paintSheetLine(painter, move, paperColours().cross, 0.075,
                       &move == &sheet_.played().back() ? progress() : 1);
    paintOffers(painter);
    paintGreekCross(painter);
    paintNumbers(painter);
}

} // namespace quadrille::ui
