#pragma once

#include "ui/pages/game_module.h"

namespace quadrille::desktop {

/// In the order of the tabs.
const std::vector<ui::GameModule>& gameModules();
GameList gameKinds();

} // namespace quadrille::desktop
