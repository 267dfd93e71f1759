#pragma once

#include "ui/pages/tab_module.h"

namespace quadrille::desktop {

/// From left to right.
ui::TabModules standardTabs();
GameList gameKinds();

} // namespace quadrille::desktop
