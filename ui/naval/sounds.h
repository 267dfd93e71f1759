#pragma once

#include "core/naval/chart.h"
#include "core/sound/sound.h"

namespace quadrille::ui {

/// A splash, a boom, or a longer boom with bubbles.
inline Sound shotSound(naval::Answer::Kind answer) {
    if (answer == naval::Answer::Kind::Miss)
        return {{{0, 0.004, 0.11, 0.2}, {320, 900}}, {{0.02, 0.04, 0.34, 0.08}, {2400, 900}, 1}};
    const bool sinks = answer == naval::Answer::Kind::Sunk;
    const double length = sinks ? 0.62 : 0.36;
    Sound sound{{{0, 0.004, length, 0.28}, {130, 48}}, {{0, 0.003, length, 0.2}, {900, 120}, 1}};
    for (int bubble = 0; sinks && bubble < 4; ++bubble)
        sound.push_back(
            {{0.24 + 0.1 * bubble, 0.006, 0.1, 0.11}, {430.0 - 55 * bubble, 800.0 - 100 * bubble}});
    return sound;
}

} // namespace quadrille::ui
