#include "ui/theme/theme.h"

#include "ui/theme/flat_style.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QPixmapCache>
#include <QScreen>
#include <QToolTip>

#include <optional>

namespace quadrille::ui {
namespace {

bool animated = true;
std::optional<Theme::Kind> applied;

const PerTheme<Theme>& themes() {
    static const PerTheme<Theme> all{{{.kind = Theme::Kind::Light,
                                       .window = 0xf3efe6,
                                       .card = 0xfffdf8,
                                       .border = 0xdcd4c3,
                                       .fieldBorder = 0x978e7a,
                                       .ink = 0x1f2d3a,
                                       .mutedInk = 0x59656f,
                                       .disabledInk = 0xa9a396,
                                       .accent = 0x1d5a96,
                                       .accentWash = 0xe3edf7,
                                       .onAccent = 0xffffff,
                                       .warning = 0xa8321f,
                                       .warningWash = 0xfbe9e2,
                                       .gold = 0xc98a00,
                                       .good = 0x1c7540},
                                      {.kind = Theme::Kind::Dark,
                                       .window = 0x151b22,
                                       .card = 0x1f2831,
                                       .border = 0x35414e,
                                       .fieldBorder = 0x687889,
                                       .ink = 0xe7edf2,
                                       .mutedInk = 0xa0adba,
                                       .disabledInk = 0x5c6875,
                                       .accent = 0x7db9f2,
                                       .accentWash = 0x24394e,
                                       .onAccent = 0x0c1b2a,
                                       .warning = 0xff9a85,
                                       .warningWash = 0x3d2422,
                                       .gold = 0xf2c14e,
                                       .good = 0x7fdca0},
                                      {.kind = Theme::Kind::HighContrast,
                                       .window = Qt::black,
                                       .card = Qt::black,
                                       .border = 0xffffff,
                                       .fieldBorder = 0xffffff,
                                       .ink = 0xffffff,
                                       .mutedInk = 0xffffff,
                                       .disabledInk = 0x8c8c8c,
                                       .accent = 0xffe600,
                                       .accentWash = 0x2a2600,
                                       .onAccent = Qt::black,
                                       .warning = 0xff9e9e,
                                       .warningWash = 0x2b0000,
                                       .gold = 0xffe600,
                                       .good = 0x6dff9c}}};
    return all;
}

/// Words stay legible on a very fine screen that nobody has told the system to scale.
void enlargeSmallFont() {
    const double fineness = QApplication::primaryScreen()->size().height() / 1440.0;
    const double least = 10 * std::clamp(fineness, 1.0, 1.5);
    if (QFont font = QApplication::font(); font.pointSizeF() > 0 && font.pointSizeF() < least) {
        font.setPointSizeF(least);
        QApplication::setFont(font);
    }
}

} // namespace

const Theme& theme() {
    return themes().at(static_cast<std::size_t>(applied.value_or(Theme::Kind::Light)));
}

void applyTheme(Theme::Kind kind) {
    if (applied == kind)
        return;
    if (!std::exchange(applied, kind)) {
        QApplication::setStyle(new FlatStyle);
        enlargeSmallFont();
    }
    QPixmapCache::clear();
    QApplication::setPalette(QApplication::style()->standardPalette());
    QToolTip::setPalette(QApplication::palette());
}

bool animationsEnabled() {
    return animated;
}

void setAnimationsEnabled(bool enabled) {
    animated = enabled;
}

} // namespace quadrille::ui
