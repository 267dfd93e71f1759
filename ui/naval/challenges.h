#pragma once

#include "ui/challenges/curriculum.h"
#include "ui/pages/tab_module.h"

namespace quadrille::ui {

Curriculum navalChallenges(const TabModule& tab);

} // namespace quadrille::ui
