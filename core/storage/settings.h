#pragma once

#include "core/play/game_settings.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace quadrille {

/// All that the user has chosen.
struct Settings {
    static constexpr int formatVersion = 1;

    /// A code such as "fr", or empty to follow the system.
    QString language;
    /// "light", "dark", "high contrast", or empty to follow the system.
    QString theme;
    bool animations = true;
    /// Whether the levels say a word now and then.
    bool remarks = true;
    /// From 0 to 100.
    int volume = 60;
    bool muted = false;
    /// By game id.
    std::map<std::string, GameSettings> games;

    /// The id of the profile of whoever is playing.
    std::string playing;
    /// Whether a question comes before anything that would make a game an assisted one unawares.
    bool asksBeforeHelp = true;
    /// Those of new invitations, if the user has edited the list.
    std::optional<QStringList> relays;
    /// Whether the user has been told what relays can see.
    bool knowsOfRelays = false;
    /// The ids of the games whose overlay is on.
    QStringList overlays;
    /// The notch of the slider that paces two computers.
    int watchSpeed = 2;
    QString lastGame;
    /// The id of the table that each tab last showed.
    QStringList shownTables;
    QByteArray windowGeometry;

    static Settings defaultsFor(const GameList& games);
    friend bool operator==(const Settings&, const Settings&) = default;
};

// JSON rather than QSettings, which takes a truncated file for a whole one.
QByteArray formatSettings(const Settings& settings);
/// What is left out takes its default. So does a value that is not known, which is added to
/// `faults`.
Result<Settings> parseSettings(const QByteArray& json, const GameList& games,
                               std::vector<Text>& faults);

/// The settings' place on the disk.
class SettingsFile {
public:
    struct Loaded {
        Settings settings;
        /// Why some or all of these are not what was stored.
        std::optional<Text> problem = {};
    };

    explicit SettingsFile(const QString& folder);

    const QString& path() const { return path_; }
    Loaded load(const GameList& games);
    Status save(const Settings& settings) const;

private:
    QString path_;
    bool mayWrite_ = true;
};

} // namespace quadrille
