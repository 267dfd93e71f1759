#pragma once

#include "ui/theme/style_variant.h"

#include <QStyleOption>

// How FlatStyle paints each control. These functions leave the painter's state changed.

namespace quadrille::ui {

struct PanelColours {
    QColor fill;
    QColor edge;
    QColor text = {};
};

constexpr double cardRadius = 10;

/// A rounded rectangle whose edge lies inside `rect`.
void paintPanel(QPainter& painter, const QRectF& rect, const PanelColours& colours, double radius,
                double edgeWidth = 1);

PanelColours buttonColours(const QStyleOptionButton& option, StyleVariant variant);
QColor tabTextColour(const QStyleOption& option);

void paintFrame(QPainter& painter, const QStyleOption& option, StyleVariant variant);
void paintField(QPainter& painter, const QStyleOption& option);
/// `down` is 1, or -1 for one that points up.
void paintChevron(QPainter& painter, const QStyleOption& option, const QRectF& button, int down);
void paintCheckBox(QPainter& painter, const QStyleOption& option);
/// A check box in the unit square, for an icon.
void paintSwitch(QPainter& painter, bool isOn);
void paintSlider(QPainter& painter, const QStyleOption& option, QPointF handle);
void paintTab(QPainter& painter, const QStyleOption& option);
void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option);
/// Fills `rect`, with a line along its bottom.
void paintRuled(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& line);

} // namespace quadrille::ui
