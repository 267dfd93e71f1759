#pragma once

#include "app/desktop/model/level_adviser.h"
#include "app/desktop/tabs/game_tabs.h"

namespace quadrille::desktop {

/// Puts above the board the offers that follow from the seating and from a run of wins or draws.
void connectOffers(GameTabs& tabs, Seating& seating, LevelAdviser& adviser, People& people);

} // namespace quadrille::desktop
