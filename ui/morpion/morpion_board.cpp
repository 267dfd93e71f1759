#include "ui/morpion/morpion_board.h"

#include "ui/morpion/pen_art.h"
#include "ui/theme/painting.h"

namespace quadrille::ui {

void MorpionBoard::setLook(bool hasStones, Colour crosses) {
    if (std::exchange(hasStones_, hasStones) != hasStones)
        surfaceChanged();
    crosses_ = crosses;
}

QString MorpionBoard::stateOf(Cell cell) const {
    const lines::Stone mark = state().stones[cell];
    if (!mark || hasStones_)
        return StoneBoard::stateOf(cell);
    return mark == crosses_ ? tr("cross") : tr("circle");
}

QColor MorpionBoard::labelColour() const {
    return hasStones_ ? StoneBoard::labelColour() : paperColours().pencil;
}

bool MorpionBoard::isLabelledAllRound() const {
    return !morpion::isSmall(state().rules);
}

// A small grid is drawn by hand over the paper. The large one is the paper's own squares.
void MorpionBoard::paintSurface(QPainter& painter, const QRectF& frame) const {
    if (hasStones_) {
        StoneBoard::paintSurface(painter, frame);
        return;
    }
    const bool isSmall = morpion::isSmall(state().rules);
    paintSquaredPaper(painter, frame, isSmall ? 0.2 : 0, 8 / cellPixels());
    const QColor pencil = paperColours().pencil;
    const auto [rows, columns] = boardSize();
    const auto rule = [&](const QLineF& line, int number, bool isEdge) {
        if (isSmall != isEdge)
            paintPenLine(painter, line, pencil, isSmall ? 0.026 : 0.06, number);
        else if (!isSmall)
            paintRuling(painter, line);
    };
    for (int row = 0; row <= rows; ++row)
        rule(QLineF(0.02, row, columns - 0.02, row), row, row % rows == 0);
    for (int column = 0; column <= columns; ++column)
        rule(QLineF(column, 0.02, column, rows - 0.02), rows + column, column % columns == 0);
}

void MorpionBoard::paintMark(QPainter& painter, Cell square, Colour colour, double drawn) const {
    const auto paint = colour == crosses_ ? paintCross : paintCircle;
    const int variant = square.row * boardSize().columns + square.column;
    if (morpion::isSmall(state().rules)) {
        paint(painter, squareOf(square), variant, drawn);
        return;
    }
    // There can be hundreds, so a few tracings are kept as pictures. Each fills more of its square.
    const QRectF bold(-0.65, -0.65, 1.3, 1.3);
    const int tracing = variant % 7;
    if (drawn < 1) {
        paint(painter, bold.translated(centreOf(square)), tracing, drawn);
        return;
    }
    paintCached(painter, centreOf(square),
                QString("mark %1 %2").arg(colour == crosses_ ? 'x' : 'o').arg(tracing), bold,
                [&](QPainter& once) { paint(once, bold, tracing, 1); });
}

void MorpionBoard::paintPiece(QPainter& painter, Colour colour) const {
    if (hasStones_)
        StoneBoard::paintPiece(painter, colour);
    else
        paintMark(painter, {}, colour, 1);
}

void MorpionBoard::paintPieces(QPainter& painter) const {
    if (hasStones_)
        StoneBoard::paintPieces(painter);
    else
        paintPenMarks(painter);
}

void MorpionBoard::paintPenMarks(QPainter& painter) const {
    const bool isSmall = morpion::isSmall(state().rules);
    if (!isSmall && lastStone(state()))
        painter.fillRect(squareOf(state().moves.back()), faded(theme().gold, 0.3));
    // A winning move shares its animation with the stroke through the line.
    const double markShare = state().winningLines.empty() ? 1 : 0.5;
    for (const Cell square : boardSize().cells())
        if (const lines::Stone mark = state().stones[square])
            paintMark(painter, square, *mark,
                      square == lastStone(state()) ? progress() / markShare : 1);

    for (const Line& line : state().winningLines) {
        const QLineF through(centreOf(line.first), centreOf(line.last));
        const double overshoot = 0.4 / through.length();
        paintPenLine(painter, {through.pointAt(-overshoot), through.pointAt(1 + overshoot)},
                     faded(paperColours().pencil, 0.92), isSmall ? 0.06 : 0.14, line.last.row,
                     2 * progress() - 1);
    }

    paintForbiddenPoints(painter, paperColours().pencil);
    paintTaraguchiGuides(painter, paperColours().pencil);
    if (const auto aimed = aimedCell(); aimed && !state().stones[*aimed] && !isForbidden(*aimed)) {
        painter.setOpacity(theme().kind == Theme::Kind::Light ? 0.25 : 0.35);
        paintMark(painter, *aimed, state().toMove, 1);
    }
}

} // namespace quadrille::ui
