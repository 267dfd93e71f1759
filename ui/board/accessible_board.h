#pragma once

// A board as a screen reader meets it: a table, whose cells give their name and state and can be
// pressed. The last two functions cost nothing unless a screen reader is listening.

namespace quadrille::ui {

class BoardWidget;

void makeBoardsAccessible();
void reportCells(BoardWidget& board);
void reportCursor(BoardWidget& board);

} // namespace quadrille::ui
