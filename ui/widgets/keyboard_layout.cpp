#include "ui/widgets/keyboard_layout.h"

#include <QKeyEvent>

#include <string_view>

namespace quadrille::ui {
namespace {

/// What QWERTY has on that physical key.
QChar qwertyKey(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    constexpr std::string_view keys = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
    const quint32 code = event.nativeVirtualKey();
#else
    // By the PC's scan codes, to which X11 and Wayland add 8.
    constexpr std::string_view keys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
    const quint32 code = event.nativeScanCode();
#else
    const quint32 code = event.nativeScanCode() - 8;
#endif
#endif
    return code < keys.size() && keys[code] != ' ' ? QChar(keys[code]) : QChar();
}

} // namespace

QChar latinKey(const QKeyEvent& event) {
    const QChar typed = event.key() <= 0xffff ? QChar(event.key()) : QChar();
    if (typed.unicode() < 0x80 && typed.isLetterOrNumber())
        return typed;
    const QChar qwerty = qwertyKey(event);
    const bool isOtherAlphabet = typed.isLetter() && typed.script() != QChar::Script_Latin;
    return qwerty.isDigit() || isOtherAlphabet ? qwerty : QChar();
}

bool isActivationKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter ||
           event.key() == Qt::Key_Space;
}

} // namespace quadrille::ui
