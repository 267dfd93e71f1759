#pragma once

#include "ui/pages/game_module.h"

// The faces and the voices of naval battle's levels.

namespace quadrille::ui {

Portraits navalPortraits();
Voices navalVoices();

} // namespace quadrille::ui
