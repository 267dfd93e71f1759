#pragma once

#include <QPalette>

class QWidget;

namespace quadrille::ui {

/// What a widget is for, which FlatStyle turns into a look. Primary, Gold and Quiet are for
/// buttons, the others for frames.
enum class StyleVariant : std::uint8_t {
    Normal,
    Primary,
    Gold,
    Quiet,
    Card,
    AccentCard,
    Notice,
    News
};

void setStyleVariant(QWidget& widget, StyleVariant variant);
/// Normal for a null widget.
StyleVariant styleVariantOf(const QWidget* widget);

/// Foreground roles for labels. They follow a change of theme.
constexpr QPalette::ColorRole mutedRole = QPalette::PlaceholderText;
constexpr QPalette::ColorRole warningRole = QPalette::BrightText;

/// Changes the weight alone, so that the size is still inherited.
void setEmphasised(QWidget& widget, bool isEmphasised = true);

} // namespace quadrille::ui
