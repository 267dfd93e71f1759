#pragma once

#include "ui/pages/game_module.h"

namespace quadrille::ui {

std::vector<Figure> navalFigures();

} // namespace quadrille::ui
