#pragma once

#include "core/naval/chart.h"

#include <QPainter>

namespace quadrille::ui {

/// The land of that chart, in cells.
void paintIslands(QPainter& painter, const naval::Chart& chart);

} // namespace quadrille::ui
