#include "ui/morpion/morpion_board.h"

#include "ui/common/painting.h"
#include "ui/morpion/pen_art.h"

namespace quadrille::ui {

void MorpionBoard::setState(morpion::State state, Side crosses) {
    state_ = std::move(state);
    crosses_ = crosses;
    setBoardSize(state_.rules.board, 0.3);
    contentChanged();
}

QString MorpionBoard::stateOf(Cell cell) const {
    const morpion::Mark mark = state_.marks[cell];
    if (!mark)
        return tr("empty");
    return mark == crosses_ ? tr("cross") : tr("circle");
}

QColor MorpionBoard::labelColour() const {
    return stationery().pencil;
}

void MorpionBoard::paintSurface(QPainter& painter, const QRectF& frame) const {
    paintSquaredPaper(painter, frame, 0.2, 8 / cellPixels());
    const QColor pencil = stationery().pencil;
    const auto [rows, columns] = boardSize();
    for (int row = 1; row < rows; ++row)
        paintPenLine(painter, QLineF(0.02, row, columns - 0.02, row), pencil, 0.026, row);
    for (int column = 1; column < columns; ++column)
        paintPenLine(painter, QLineF(column, 0.02, column, rows - 0.02), pencil, 0.026,
                     rows + column);
}

void MorpionBoard::paintMark(QPainter& painter, Cell square, Side side, double drawn) const {
    const int hand = square.row * boardSize().columns + square.column;
    (side == crosses_ ? paintCross : paintCircle)(painter, squareOf(square), hand, drawn);
}

void MorpionBoard::paintPiece(QPainter& painter, Side side) const {
    paintMark(painter, {}, side, 1);
}

void MorpionBoard::paintPieces(QPainter& painter) const {
    // A winning move shares its animation with the stroke through the line.
    const double markShare = state_.winningLines.empty() ? 1 : 0.5;
    for (const Cell square : boardSize().cells())
        if (const morpion::Mark mark = state_.marks[square])
            paintMark(painter, square, *mark,
                      square == state_.lastMove ? progress() / markShare : 1);

    for (const Line& line : state_.winningLines) {
        const QLineF through(centreOf(line.first), centreOf(line.last));
        const double overshoot = 0.4 / through.length();
        paintPenLine(painter, {through.pointAt(-overshoot), through.pointAt(1 + overshoot)},
                     faded(stationery().pencil, 0.92), 0.06, line.last.row, 2 * progress() - 1);
    }

    if (const auto aimed = aimedCell(); aimed && !state_.marks[*aimed]) {
        painter.setOpacity(theme().kind == Theme::Kind::Light ? 0.18 : 0.35);
        paintMark(painter, *aimed, state_.toMove, 1);
    }
}

} // namespace quadrille::ui
