#pragma once

#include "ui/pages/game_module.h"

namespace quadrille::ui {

GameModule morpionModule();

} // namespace quadrille::ui
