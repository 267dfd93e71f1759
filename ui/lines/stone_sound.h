#pragma once

#include "core/sound/sound.h"

namespace quadrille::ui {

/// Glass on wood. A capture adds two lighter clacks.
inline Sound stoneSound(bool captures) {
    Sound sound;
    const auto clack = [&](double start, double gain, double pitch) {
        sound.insert(sound.end(), {{{start, 0.001, 0.09, 0.26 * gain}, {230 * pitch, 200 * pitch}},
                                   {{start, 0.0005, 0.05, 0.12 * gain}, {1150 * pitch}},
                                   {{start, 0.0005, 0.03, 0.08 * gain}, {2700 * pitch}},
                                   {{start, 0.0005, 0.015, 0.14 * gain}, {3200}, 1}});
    };
    clack(0, 1, 1);
    if (captures) {
        clack(0.13, 0.6, 1.5);
        clack(0.2, 0.6, 1.8);
    }
    return sound;
}

} // namespace quadrille::ui
