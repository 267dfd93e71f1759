#pragma once

#include <QPainter>

// Strokes of a pen on squared paper. `variant` picks one of many slightly different tracings, and
// `progress` says how much of it is drawn, from 0 to 1.

namespace quadrille::ui {

/// Pen on paper in the light theme, and chalk on slate in the dark one.
struct PaperColours {
    QColor sheet;
    QColor ruling;
    QColor pencil;
    QColor cross;
    QColor circle;
};
const PaperColours& paperColours();

/// With a pitch of 0, the sheet is left blank.
void paintSquaredPaper(QPainter& painter, const QRectF& sheet, double pitch, double cornerRadius);
/// One printed line.
void paintRuling(QPainter& painter, const QLineF& line);
void paintPenLine(QPainter& painter, QLineF line, const QColor& ink, double width, int variant,
                  double progress = 1);
void paintCross(QPainter& painter, const QRectF& square, int variant, double progress = 1);
void paintCircle(QPainter& painter, const QRectF& square, int variant, double progress = 1);

/// One of each, in the unit square.
void paintCrossAndCircle(QPainter& painter);

} // namespace quadrille::ui
