#pragma once

#include "ui/lines/stone_art.h"
#include "ui/pages/game_module.h"

namespace quadrille::ui {

/// A corner of a wooden board, for the help. Each string is a row, with a sign for each point:
/// "O" a white stone, "X" a dark one, "N" a white one that has just been placed, "x" a dark one
/// that it captures, "#" a point that is closed, "@" and "%" a white and a dark stone on such a
/// point, and "." nothing.
Figure stoneDiagram(std::vector<std::string> rows, StoneKind dark, Text caption);

/// Such rows for the busiest corner of a position, in which the side to move has the sign "O".
std::vector<std::string> busiestCornerOf(const GameTree& tree);

} // namespace quadrille::ui
