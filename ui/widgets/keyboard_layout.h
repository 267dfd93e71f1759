#pragma once

#include <QChar>

class QKeyEvent;

namespace quadrille::ui {

/// What a key means in a cell's name or a shortcut, in upper case, whatever the layout. A Latin
/// letter is itself. The top row is digits even where they need Shift, as on AZERTY, and a letter
/// of another alphabet is what QWERTY has in its place. Null for any other key.
QChar latinKey(const QKeyEvent& event);
/// Return, Enter or Space.
bool isActivationKey(const QKeyEvent& event);

} // namespace quadrille::ui
