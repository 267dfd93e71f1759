#pragma once

#include <QPainter>

// Strokes of a pen on squared paper. `hand` picks one of many slightly different tracings, and
// `progress` says how much of it is drawn, from 0 to 1.

namespace quadrille::ui {

inline constexpr QColor crossInk(0x1c, 0x4f, 0xb8);
inline constexpr QColor circleInk(0xcf, 0x2f, 0x35);
inline constexpr QColor pencil(0x39, 0x42, 0x4e);

void paintSquaredPaper(QPainter& painter, const QRectF& sheet, double pitch, double cornerRadius);
void paintPenLine(QPainter& painter, QLineF line, const QColor& ink, double width, int hand,
                  double progress = 1);
void paintCross(QPainter& painter, const QRectF& square, int hand, double progress = 1);
void paintCircle(QPainter& painter, const QRectF& square, int hand, double progress = 1);

} // namespace quadrille::ui
