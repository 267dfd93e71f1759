#pragma once

#include <QColor>

#include <array>

namespace quadrille::ui {

/// The colours of everything round the boards. Each game's art has its own, for each kind.
struct Theme {
    enum class Kind : std::uint8_t { Light, Dark, HighContrast };

    Kind kind;
    QColor window;
    QColor card;
    QColor border;
    /// The edge of something that can be typed in or ticked.
    QColor fieldBorder;
    QColor ink;
    QColor mutedInk;
    QColor disabledInk;
    QColor accent;
    QColor accentWash;
    QColor onAccent;
    QColor warning;
    QColor warningWash;
    QColor gold;
    /// For good news. Words on it, and on `warning`, take `onAccent`.
    QColor good;

    /// Art then drops its ornaments.
    bool isHighContrast() const { return kind == Kind::HighContrast; }
};

const Theme& theme();
/// Styles the whole application. Open windows change at once.
void applyTheme(Theme::Kind kind);

template <class T>
using PerTheme = std::array<T, 3>;

template <class T>
const T& themed(const PerTheme<T>& byKind) {
    return byKind.at(static_cast<std::size_t>(theme().kind));
}

bool animationsEnabled();
void setAnimationsEnabled(bool enabled);

} // namespace quadrille::ui
