#pragma once

#include "ui/pages/tab_module.h"

namespace quadrille::ui {

TabModule navalTab();

} // namespace quadrille::ui
