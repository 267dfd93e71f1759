#pragma once

#include "ui/pages/game_module.h"

namespace quadrille::ui {

/// Those of all the levels of morpion and Pente.
Portraits linesPortraits();
Voices linesVoices();

} // namespace quadrille::ui
