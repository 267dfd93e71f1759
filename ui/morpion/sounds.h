#pragma once

#include "core/sound/sound.h"

// A pen on paper.
namespace quadrille::ui {

inline Sound crossSound() {
    return {{{0, 0.03, 0.13, 0.13}, {2200, 3400}, 0.6},
            {{0.12, 0.03, 0.13, 0.13}, {2200, 3400}, 0.6}};
}

inline Sound circleSound() {
    return {{{0, 0.07, 0.34, 0.12}, {3100, 1900}, 0.6}};
}

} // namespace quadrille::ui
