#include "ui/morpion/ultimate/ultimate_board.h"

#include "ui/morpion/pen_art.h"
#include "ui/morpion/ultimate/ultimate_art.h"
#include "ui/text/wording.h"

namespace quadrille::ui {

UltimateBoard::UltimateBoard(QWidget* parent) : BoardWidget(parent) {
    setBoardSize(ultimate::wholeBoard, 0.5);
}

void UltimateBoard::setState(ultimate::State state, Colour crosses) {
    const bool hasMoved = state.moves != state_.moves && state.outcome == ColourOutcome::Undecided;
    state_ = std::move(state);
    crosses_ = crosses;
    contentChanged();
    if (const auto grid = forcedGrid(state_);
        hasMoved && grid && ultimate::gridOf(cursorCell()) != grid)
        moveCursor(3 * *grid + Cell{1, 1});
}

QString UltimateBoard::columnLabel(int column) const {
    return QString::fromStdString(ultimate::formatMove({0, column})).left(1);
}

std::optional<Cell> UltimateBoard::cellNamed(const QString& name) const {
    const auto square = ultimate::parseMove(name.toStdString());
    return square ? std::optional(*square) : std::nullopt;
}

QString UltimateBoard::stateOf(Cell cell) const {
    const Cell grid = ultimate::gridOf(cell);
    const QString gridName = translated(ultimate::nameOfGrid(grid));
    const QString mark = state_.marks[cell] == crosses_ ? tr("cross") : tr("circle");
    const QString content = state_.marks[cell] ? mark : tr("empty");
    if (const auto owner = winner(state_.grids[grid]))
        return (owner == crosses_ ? tr("%1, in %2, which the crosses have won")
                                  : tr("%1, in %2, which the circles have won"))
            .arg(content, gridName);
    const auto after = state_.outcome == ColourOutcome::Undecided ? play(state_, cell) : Text();
    if (!after)
        return tr("%1, in %2").arg(content, gridName);
    if (const auto next = forcedGrid(*after))
        return tr("playable, sends to %1").arg(translated(ultimate::nameOfGrid(*next)));
    return tr("playable, lets the opponent play anywhere");
}

QColor UltimateBoard::labelColour() const {
    return paperColours().pencil;
}

void UltimateBoard::paintSurface(QPainter& painter, const QRectF& frame) const {
    paintSquaredPaper(painter, frame, 1, 8 / cellPixels());
    paintNineGrids(painter);
}

void UltimateBoard::paintPiece(QPainter& painter, Colour colour) const {
    (colour == crosses_ ? paintCross : paintCircle)(painter, {0, 0, 1, 1}, 0, 1);
}

void UltimateBoard::paintDestination(QPainter& painter, Cell square,
                                     const ultimate::State& after) const {
    const QColor ink = after.toMove() == crosses_ ? paperColours().cross : paperColours().circle;
    const auto forced = forcedGrid(after);
    QPen dashes = roundPen(ink, 0.05);
    dashes.setDashPattern({3, 3});
    painter.setPen(dashes);
    painter.setBrush(faded(ink, 0.08));
    for (const Cell grid : ultimate::threeByThree.cells())
        if (after.isOpen(grid) && forced.value_or(grid) == grid)
            painter.drawRoundedRect(frameOfGrid(grid).adjusted(0.08, 0.08, -0.08, -0.08), 0.16,
                                    0.16);
    if (!forced || forced == ultimate::gridOf(square))
        return;
    const QLineF whole(centreOf(square), frameOfGrid(*forced).center());
    const QLineF shaft(whole.pointAt(0.45 / whole.length()),
                       whole.pointAt(1 - 0.7 / whole.length()));
    painter.setOpacity(0.55);
    paintPenLine(painter, shaft, ink, 0.06, 1);
    for (const double turn : {150, -150})
        paintPenLine(painter, QLineF::fromPolar(0.3, shaft.angle() + turn).translated(shaft.p2()),
                     ink, 0.06, 2);
}

void UltimateBoard::paintPieces(QPainter& painter) const {
    paintPlayableGrids(painter, state_, crosses_);
    paintUltimateMarks(painter, state_, crosses_, progress());
    if (!state_.moves.empty() && state_.outcome == ColourOutcome::Undecided) {
        const Cell last = state_.moves.back();
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(
            state_.marks[last] == crosses_ ? paperColours().cross : paperColours().circle, 0.16));
        painter.drawRoundedRect(squareOf(last).adjusted(0.1, 0.1, -0.1, -0.1), 0.14, 0.14);
    }
    if (const auto aimed = aimedCell(); aimed && state_.outcome == ColourOutcome::Undecided)
        if (const auto after = play(state_, *aimed)) {
            if (after->outcome == ColourOutcome::Undecided)
                paintDestination(painter, *aimed, *after);
            painter.setOpacity(0.4);
            paintInto(painter, squareOf(*aimed),
                      [this](QPainter& unit) { paintPiece(unit, state_.toMove()); });
            painter.setOpacity(1);
        }
}

} // namespace quadrille::ui
