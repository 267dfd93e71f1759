#pragma once

#include "ui/pages/game_module.h"

namespace quadrille::ui {

GameModule navalModule();

} // namespace quadrille::ui
