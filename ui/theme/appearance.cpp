#include "ui/theme/appearance.h"

#ifdef QUADRILLE_HAS_DBUS
#include "ui/theme/desktop_portal.h"
#endif

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>

namespace quadrille::ui {
namespace {

using Kind = Theme::Kind;

bool looksDark() {
    // Taken once, before a theme of ours replaces the desktop's palette.
    static const bool hadDarkPalette = QApplication::palette().window().color().lightness() < 128;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#elif defined(Q_OS_WIN)
    const QSettings windows(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    if (windows.value("AppsUseLightTheme", 1).toInt() == 0)
        return true;
#endif
    return hadDarkPalette;
}

} // namespace

Appearance::Appearance() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Appearance::apply);
#endif
#ifdef QUADRILLE_HAS_DBUS
    connect(new DesktopPortal(this), &DesktopPortal::preferenceKnown, this,
            &Appearance::notePreference);
#endif
}

void Appearance::choose(const QString& id) {
    chosen_ = id;
    apply();
}

void Appearance::notePreference(const QString& key, unsigned value) {
    if (key == "color-scheme")
        prefersDark_ = value == 0 ? std::nullopt : std::optional(value == 1);
    else if (key == "contrast")
        prefersContrast_ = value == 1;
    apply();
}

Kind Appearance::desktopKind() const {
    const bool isDark = prefersDark_.value_or(looksDark());
    if (prefersContrast_)
        return Kind::HighContrast;
    return isDark ? Kind::Dark : Kind::Light;
}

void Appearance::apply() const {
    const QMap<QString, Kind> kinds{
        {"light", Kind::Light}, {"dark", Kind::Dark}, {"high contrast", Kind::HighContrast}};
    applyTheme(kinds.value(chosen_, desktopKind()));
}

} // namespace quadrille::ui
