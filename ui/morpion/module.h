#pragma once

#include "ui/pages/tab_module.h"

namespace quadrille::ui {

TabModule morpionTab();

} // namespace quadrille::ui
