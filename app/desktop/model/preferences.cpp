#include "app/desktop/model/preferences.h"

#include "ui/sound/sound_player.h"
#include "ui/theme/theme.h"

namespace quadrille::desktop {

Preferences::Preferences(const QString& folder, ui::TabModules tabs, ui::Notices& notices,
                         const QString& language)
    : tabs_(tabs), notices_(notices), file_(folder) {
    auto [settings, problem] = file_.load(ui::kindsOf(tabs));
    settings_ = std::move(settings);
    if (problem)
        notices.report(*problem);
    language_.choose(language.isEmpty() ? settings_.language : language);
    applyLookAndSound();
}

void Preferences::applyLookAndSound() {
    appearance_.choose(settings_.theme);
    ui::setAnimationsEnabled(settings_.animations);
    for (const ui::GameModule& module : ui::gamesOf(tabs_))
        if (module.display)
            module.display->apply(settings_.games.at(module.kind->id).display);
    ui::SoundPlayer::shared().setVolume(settings_.muted ? 0 : settings_.volume);
}

void Preferences::change(const Settings& settings) {
    const Settings before = std::exchange(settings_, settings);
    if (settings_.language != before.language)
        language_.choose(settings_.language);
    applyLookAndSound();
    save(settings_);
    const auto keepsDisplay = [&](const auto& game) {
        return game.second.display == before.games.at(game.first).display;
    };
    if (!std::ranges::all_of(settings_.games, keepsDisplay))
        emit displayChanged();
    emit changed();
}

void Preferences::edit(const std::function<void(Settings&)>& change) {
    Settings edited = settings_;
    change(edited);
    if (edited != settings_)
        this->change(edited);
}

void Preferences::rememberWindow(const std::string& gameId, const QByteArray& geometry) {
    remember([&](Settings& settings) {
        settings.lastGame = QString::fromStdString(gameId);
        settings.windowGeometry = geometry;
    });
}

void Preferences::rememberTables(const std::string& gameId, const QStringList& shownTables) {
    remember([&](Settings& settings) {
        settings.lastGame = QString::fromStdString(gameId);
        settings.shownTables = shownTables;
    });
}

void Preferences::remember(const std::function<void(Settings&)>& change) {
    Settings latest = isUnsaved_ ? settings_ : file_.load(ui::kindsOf(tabs_)).settings;
    change(latest);
    change(settings_);
    save(latest);
}

void Preferences::retrySaving() {
    if (isUnsaved_)
        save(settings_);
}

void Preferences::save(const Settings& settings) {
    const Status saved = file_.save(settings);
    isUnsaved_ = !saved;
    if (saved)
        notices_.withdraw(ui::Notice::Topic::Settings);
    else
        notices_.report(saved.error(), ui::Notice::Topic::Settings);
}

} // namespace quadrille::desktop
