#pragma once

#include "ui/pages/game_module.h"

namespace quadrille::ui {

GameModule penteModule();

} // namespace quadrille::ui
