#pragma once

#include "ui/pages/game_module.h"

namespace quadrille::ui {

/// Asks, beside `anchor`, against whom to play on from the position on show, and hands over that
/// game. Against a level, `person` takes the side to move.
void askToPlayOn(const GameModule& module, const GameScene& scene, const PlayerInfo& person,
                 QWidget* anchor, const std::function<void(const Record&)>& start);

} // namespace quadrille::ui
