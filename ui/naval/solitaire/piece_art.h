#pragma once

#include "core/naval/solitaire/puzzle.h"

#include <QPainter>

// The marks of a battleship solitaire, in cells.

namespace quadrille::ui {

void paintWaves(QPainter& painter, Cell cell);
/// Part of a ship whose shape is not known yet.
void paintLoosePiece(QPainter& painter, Cell cell);
/// An end is pointed, and flat where its ship goes on. A middle is square.
void paintGivenPiece(QPainter& painter, const naval::solitaire::Given& given);
/// Shows that a cell is given, and cannot be changed.
void paintPin(QPainter& painter, Cell cell);

} // namespace quadrille::ui
