#pragma once

#include "core/sound/sound.h"

namespace quadrille {

/// One channel, from -1 to 1. It begins and ends in silence.
std::vector<float> synthesise(const Sound& sound, int samplesPerSecond);

} // namespace quadrille
