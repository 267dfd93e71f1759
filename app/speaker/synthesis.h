#pragma once

#include "ui/sound/sound.h"

#include <vector>

namespace quadrille::speaker {

/// One channel, from -1 to 1. Every sound is short and quiet, and begins and ends in silence.
std::vector<float> synthesise(ui::Sound sound, int samplesPerSecond);

} // namespace quadrille::speaker
