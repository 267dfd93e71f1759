#pragma once

#include "core/storage/settings.h"
#include "ui/pages/tab_module.h"
#include "ui/text/language.h"
#include "ui/theme/appearance.h"
#include "ui/widgets/notices.h"

namespace quadrille::desktop {

/// The stored settings. It applies the language, the look and the sound itself.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// `language` overrides the stored choice until the user makes another.
    Preferences(const QString& folder, ui::TabModules tabs, ui::Notices& notices,
                const QString& language);

    const Settings& settings() const { return settings_; }
    const QString& path() const { return file_.path(); }
    /// Applies and stores them. A change of players or rules goes through the Seating.
    void change(const Settings& settings);
    void edit(const std::function<void(Settings&)>& change);
    /// These two store nothing else, since another copy may have changed the other settings.
    void rememberWindow(const std::string& gameId, const QByteArray& geometry);
    void rememberTables(const std::string& gameId, const QStringList& shownTables);
    void retrySaving();

signals:
    void changed();
    /// The display options of some game have changed.
    void displayChanged();

private:
    void applyLookAndSound();
    void remember(const std::function<void(Settings&)>& change);
    void save(const Settings& settings);

    ui::TabModules tabs_;
    ui::Notices& notices_;
    SettingsFile file_;
    Settings settings_;
    ui::Language language_;
    ui::Appearance appearance_;
    bool isUnsaved_ = false;
};

} // namespace quadrille::desktop
