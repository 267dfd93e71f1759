#pragma once

#include "ui/pages/tab_module.h"

namespace quadrille::ui {

TabModule penteTab();

} // namespace quadrille::ui
