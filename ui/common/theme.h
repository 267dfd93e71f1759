#pragma once

#include <QColor>

namespace quadrille::ui {

/// The colours of everything round the boards.
struct Theme {
    QColor window{0xf3efe6};
    QColor card{0xfffdf8};
    QColor border{0xdcd4c3};
    QColor ink{0x1f2d3a};
    QColor mutedInk{0x5f6b76};
    QColor accent{0x1d5a96};
    QColor accentWash{0xe3edf7};
    QColor onAccent{0xffffff};
    QColor warning{0xa8321f};
    QColor warningWash{0xfbe9e2};
};

const Theme& theme();
/// Styles the whole application.
void applyTheme();

bool animationsEnabled();
void setAnimationsEnabled(bool enabled);

} // namespace quadrille::ui
