#pragma once

#include "ui/common/game_module.h"

namespace quadrille::ui {

GameModule navalModule();

} // namespace quadrille::ui
