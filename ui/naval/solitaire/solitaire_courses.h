#pragma once

#include "ui/challenges/curriculum.h"

namespace quadrille::ui {

/// A pack for each grade, then puzzles without end.
Shelf solitaireShelf(const GameKind& kind);
Page* createDailySolitaire(const Learner& learner, QDate day);
/// It has more ships on it as the grade rises.
Artwork solitairePicture(int grade);

} // namespace quadrille::ui
