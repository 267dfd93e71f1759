#pragma once

#include "app/desktop/language.h"
#include "core/play/game_store.h"
#include "core/play/settings.h"

namespace quadrille::desktop {

struct Folders {
    QString data;
    QString config;

    static Folders standard();
};

/// All that the window shows and none of its widgets: the settings, a table for each game, and
/// their files.
class Suite : public QObject {
    Q_OBJECT

public:
    /// `language` overrides the stored choice until the user makes another.
    explicit Suite(const Folders& folders, const QString& language = {});

    const Settings& settings() const { return settings_; }
    /// The same with the players who are at each table, which may come from an opened game.
    Settings settingsInUse() const;
    /// Applies and stores them.
    void changeSettings(const Settings& settings);
    void rememberWindow(const std::string& gameId, const QByteArray& geometry);

    GameTable& table(const std::string& gameId) { return *tables_.at(gameId); }
    GameStore& store() { return store_; }
    /// Puts a saved game on its table, and gives that game. A failure is reported and changes
    /// nothing.
    const GameKind* open(const QString& path);
    void saveAs(const GameTable& table, const QString& path);

    /// What the user has not been shown yet.
    std::vector<Text> takeNotices() { return std::exchange(notices_, {}); }

signals:
    void noticed();

private:
    void report(const Text& notice);

    SettingsFile settingsFile_;
    Settings settings_;
    Language language_;
    std::vector<Text> notices_;
    GameStore store_;
    std::map<std::string, std::unique_ptr<GameTable>> tables_;
};

} // namespace quadrille::desktop
