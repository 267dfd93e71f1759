#pragma once

#include "ui/challenges/curriculum.h"

namespace quadrille::ui {

GameModule ultimateModule();
/// Its lesson, then its puzzles. The module must outlive them.
Shelf ultimateShelf(const GameModule& module);

} // namespace quadrille::ui
