#pragma once

#include "core/morpion/ultimate/rules.h"
#include "ui/theme/painting.h"

// Ultimate tic-tac-toe in pen. One unit is one square, as on its board.

namespace quadrille::ui {

/// A little inside that grid's edge.
QRectF frameOfGrid(Cell grid);
/// The nine small grids and the large one.
void paintNineGrids(QPainter& painter);
/// Lights the grids that the coming move may be in.
void paintPlayableGrids(QPainter& painter, const ultimate::State& state, Colour crosses);
/// Every mark, large and small. `progress` says how much of the last move is drawn.
void paintUltimateMarks(QPainter& painter, const ultimate::State& state, Colour crosses,
                        double progress = 1);
/// In the unit square.
void paintUltimateIcon(QPainter& painter);
/// The whole position on its paper, in the unit square. The winner, or the side to move, has the
/// crosses.
Artwork ultimatePicture(const ultimate::State& state);

} // namespace quadrille::ui
