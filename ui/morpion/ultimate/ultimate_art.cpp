#include "ui/morpion/ultimate/ultimate_art.h"

#include "ui/morpion/pen_art.h"
#include "ui/theme/theme.h"

namespace quadrille::ui {
namespace {

constexpr QColor highlighter(0xff, 0xdf, 0x40);

void paintHash(QPainter& painter, const QRectF& square, double inset, const QColor& ink,
               double width, int variant) {
    for (const int third : {1, 2}) {
        const double at = third * square.width() / 3;
        const double end = square.width() - inset;
        for (const QLineF& line : {QLineF(inset, at, end, at), QLineF(at, inset, at, end)})
            paintPenLine(painter, line.translated(square.topLeft()), ink, width, ++variant);
    }
}

QRectF enlarged(const QRectF& square, double by) {
    return square.adjusted(-by, -by, by, by);
}

/// `drawn` says how much of its large mark is there.
void paintClosedGrid(QPainter& painter, Cell grid, std::optional<bool> isCross, double drawn) {
    if (drawn <= 0)
        return;
    const QRectF frame = frameOfGrid(grid);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(paperColours().sheet, 0.76 * std::min(drawn, 1.0)));
    painter.drawRect(frame);
    const int variant = 3 * grid.row + grid.column;
    if (isCross) {
        (*isCross ? paintCross : paintCircle)(painter, enlarged(frame, 0.55), variant, drawn);
        return;
    }
    for (const double height : {0.4, 0.6})
        paintPenLine(
            painter,
            QLineF(0.6, height * frame.height(), frame.width() - 0.6, height * frame.height())
                .translated(frame.topLeft()),
            faded(paperColours().pencil, 0.7), 0.2, variant, drawn);
}

} // namespace

QRectF frameOfGrid(Cell grid) {
    return enlarged({3.0 * grid.column, 3.0 * grid.row, 3, 3}, -0.1);
}

void paintNineGrids(QPainter& painter) {
    const double pixel = 1 / painter.transform().m11();
    for (const Cell grid : ultimate::threeByThree.cells())
        paintHash(painter, enlarged(frameOfGrid(grid), 0.1), 0.24,
                  faded(paperColours().pencil, 0.7), std::max(0.034, 0.5 * pixel),
                  12 * grid.row + 4 * grid.column);
    paintHash(painter, {0, 0, 9, 9}, 0, paperColours().pencil, std::max(0.095, 1.3 * pixel), 40);
}

void paintPlayableGrids(QPainter& painter, const ultimate::State& state, Colour crosses) {
    const auto forced = forcedGrid(state);
    const QColor ink = state.toMove() == crosses ? paperColours().cross : paperColours().circle;
    painter.setBrush(faded(highlighter, theme().kind == Theme::Kind::Light ? 0.33 : 0.14));
    painter.setPen(roundPen(ink, forced ? 0.055 : 0.02));
    for (const Cell grid : ultimate::threeByThree.cells())
        if (state.outcome == ColourOutcome::Undecided && state.isOpen(grid) &&
            forced.value_or(grid) == grid)
            painter.drawRoundedRect(frameOfGrid(grid), 0.2, 0.2);
}

// The last move's animation is shared by its own mark, its grid's and the winning stroke.
void paintUltimateMarks(QPainter& painter, const ultimate::State& state, Colour crosses,
                        double progress) {
    if (state.moves.empty())
        return;
    const Cell last = state.moves.back();
    const auto line = winningLine(state);
    const double stages =
        progress * ((line ? 2 : 1) + (state.isOpen(ultimate::gridOf(last)) ? 0 : 1));
    for (const Cell square : state.moves)
        (state.marks[square] == crosses ? paintCross : paintCircle)(
            painter, enlarged(squareOf(square), 0.04), 9 * square.row + square.column,
            square == last ? stages : 1);
    for (const Cell grid : ultimate::threeByThree.cells())
        if (const auto owner = winner(state.grids[grid]); !state.isOpen(grid))
            paintClosedGrid(painter, grid, owner ? std::optional(owner == crosses) : std::nullopt,
                            grid == ultimate::gridOf(last) ? stages - 1 : 1);
    if (line) {
        const QLineF through(frameOfGrid(line->first).center(), frameOfGrid(line->last).center());
        const double overshoot = 1.2 / through.length();
        paintPenLine(painter, {through.pointAt(-overshoot), through.pointAt(1 + overshoot)},
                     faded(paperColours().pencil, 0.92), 0.2, line->last.row, stages - 2);
    }
}

void paintUltimateIcon(QPainter& painter) {
    paintHash(painter, {0, 0, 1, 1}, 0.03, theme().ink, 0.055, 1);
    paintCross(painter, {-0.1, -0.1, 0.52, 0.52}, 4);
    paintCircle(painter, {0.6, 0.6, 0.48, 0.48}, 4);
    paintHash(painter, {0.37, 0.37, 0.26, 0.26}, 0, theme().ink, 0.025, 5);
}

Artwork ultimatePicture(const ultimate::State& state) {
    return [state](QPainter& painter) {
        painter.scale(1 / 9.8, 1 / 9.8);
        painter.translate(0.4, 0.4);
        paintSquaredPaper(painter, {-0.4, -0.4, 9.8, 9.8}, 0, 0.5);
        paintPlayableGrids(painter, state, state.toMove());
        paintNineGrids(painter);
        paintUltimateMarks(painter, state, winner(state.outcome).value_or(state.toMove()));
    };
}

} // namespace quadrille::ui
