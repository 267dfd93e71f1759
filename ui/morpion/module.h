#pragma once

#include "ui/common/game_module.h"

namespace quadrille::ui {

GameModule morpionModule();

} // namespace quadrille::ui
