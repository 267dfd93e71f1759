#pragma once

#include "core/training/learner.h"
#include "ui/pages/game_module.h"

namespace quadrille::ui {

/// Goes through each line of a record that is a repertoire, those with a missed move first.
Page* createRepertoirePage(const GameModule& module, const Record& record, const Learner& learner);

} // namespace quadrille::ui
