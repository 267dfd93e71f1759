#pragma once

#include "app/desktop/level_adviser.h"
#include "core/library/library_service.h"
#include "core/net/network_session.h"
#include "core/statistics/history.h"
#include "core/storage/game_store.h"
#include "core/storage/settings.h"
#include "ui/text/language.h"
#include "ui/theme/appearance.h"
#include "ui/widgets/notice_bar.h"

namespace quadrille::desktop {

struct Folders {
    QString data;
    QString config;

    static Folders standard();
};

/// All that the window shows and none of its widgets: the settings, a session for each game, and
/// their files.
class AppModel : public QObject {
    Q_OBJECT

public:
    /// `language` overrides the stored choice until the user makes another.
    explicit AppModel(const Folders& folders, const QString& language = {});

    const Settings& settings() const { return settings_; }
    /// The same with the players of each game in progress, which may come from an opened game.
    Settings settingsInUse() const;
    /// Applies and stores them.
    void changeSettings(const Settings& settings);
    /// Starts a new game against that level.
    void moveUpTo(const std::string& gameId, const std::string& level);
    void rememberWindow(const std::string& gameId, const QByteArray& geometry);

    GameSession& session(const std::string& gameId) { return *sessions_.at(gameId); }
    GameStore& store() { return store_; }
    net::NetworkSession& network() { return *network_; }
    LevelAdviser& levelAdviser() { return levelAdviser_; }
    /// The names that people have played under, the latest first.
    QStringList people() const;
    /// What the user is called at a network table.
    QString networkName();
    void setNetworkName(const QString& name);
    History& history() { return history_; }
    library::LibraryService& library() { return library_; }

    void report(const Text& notice, ui::Notice::Topic topic = ui::Notice::Topic::None);
    /// The topic's last notice no longer holds.
    void withdraw(ui::Notice::Topic topic);
    /// What the user has not been shown yet.
    std::vector<ui::Notice> takeNotices() { return std::exchange(notices_, {}); }

signals:
    void noticed();
    void settingsChanged();
    /// The display options of some game have changed.
    void displayChanged();
    /// That game's rules or terms have changed, and the game in progress keeps the old ones.
    void rulesPostponed(const quadrille::GameKind& kind);

private:
    void applyLookAndSound(const Settings& settings);
    void setNextPlayers(const std::string& gameId, const std::array<PlayerInfo, 2>& players);
    void shareMainPlayer(const Settings& before, const Settings& after);
    void saveSettings(const Settings& settings);
    void rememberArchivedPlayers();

    SettingsFile settingsFile_;
    Settings settings_;
    ui::Language language_;
    ui::Appearance appearance_;
    std::vector<ui::Notice> notices_;
    bool areSettingsUnsaved_ = false;
    GameStore store_;
    History history_;
    library::LibraryService library_;

    std::map<std::string, std::unique_ptr<GameSession>> sessions_;
    std::optional<net::NetworkSession> network_;
    LevelAdviser levelAdviser_{history_};
};

} // namespace quadrille::desktop
