#include "ui/morpion/solitaire/sheet_art.h"

#include "ui/morpion/pen_art.h"

namespace quadrille::ui {

void paintSheetPaper(QPainter& painter, const QRectF& frame, Size size, double cornerRadius) {
    paintSquaredPaper(painter, frame, 0, cornerRadius);
    for (int row = 0; row < size.rows; ++row)
        paintRuling(painter, QLineF(0.05, row + 0.5, frame.right(), row + 0.5));
    for (int column = 0; column < size.columns; ++column)
        paintRuling(painter, QLineF(column + 0.5, 0.05, column + 0.5, frame.bottom()));
}

void paintGreekCross(QPainter& painter) {
    static const std::vector<Cell> cross = morpion::solitaire::Sheet::cross();
    for (const Cell point : cross)
        fillDisc(painter, centreOf(point), std::max(0.15, 1.2 / painter.transform().m11()),
                 paperColours().pencil);
}

void paintSheetLine(QPainter& painter, SheetMove move, const QColor& ink, double width,
                    double progress) {
    const QLineF whole(centreOf(move.line().first), centreOf(move.line().last));
    const double gap = 0.24 / whole.length();
    paintPenLine(painter, {whole.pointAt(gap), whole.pointAt(1 - gap)}, ink, width,
                 move.lineNumber(), progress);
}

Artwork sheetPicture(morpion::solitaire::Lines lines) {
    return [lines](QPainter& painter) {
        painter.scale(1.0 / 12, 1.0 / 12);
        painter.translate(1, 1);
        paintSquaredPaper(painter, {-1, -1, 12, 12}, 0, 0.6);
        const bool isTouching = lines == morpion::solitaire::Lines::Touching;
        for (morpion::solitaire::Sheet sheet(lines);
             sheet.played().size() < (isTouching ? 22U : 12U) && !sheet.possible().empty();) {
            const SheetMove move = isTouching ? sheet.possible().back() : sheet.possible().front();
            paintSheetLine(painter, move, isTouching ? paperColours().cross : paperColours().circle,
                           0.24);
            sheet.play(move);
        }
        paintGreekCross(painter);
    };
}

} // namespace quadrille::ui
