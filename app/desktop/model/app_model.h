#pragma once

#include "app/desktop/model/level_adviser.h"
#include "app/desktop/model/medal_case.h"
#include "core/library/library_service.h"
#include "core/net/network.h"
#include "core/storage/game_store.h"

namespace quadrille::desktop {

struct Folders {
    QString data;
    QString config;

    static Folders standard();
};

/// All that the window shows and none of its widgets. It only owns the parts, and connects them.
class AppModel : public QObject {
    Q_OBJECT

public:
    /// The tabs must outlive it. `language` overrides the stored choice until the user makes
    /// another.
    AppModel(const Folders& folders, ui::TabModules tabs, const QString& language = {});

    ui::TabModules tabs() const { return tabs_; }
    ui::Notices& notices() { return notices_; }
    Preferences& preferences() { return preferences_; }
    GameStore& store() { return store_; }
    People& people() { return people_; }
    Tables& tables() { return tables_; }
    Seating& seating() { return seating_; }
    History& history() { return history_; }
    LevelAdviser& levelAdviser() { return levelAdviser_; }
    MedalCase& medals() { return medals_; }
    library::LibraryService& library() { return library_; }
    net::Network& network() { return network_; }

private:
    /// Gives the profiles, once they are loaded.
    Profiles& openStore();

    ui::TabModules tabs_;
    ui::Notices notices_;
    Preferences preferences_;
    GameStore store_;
    Tables tables_{[this](const GameKind& kind) { return seating_.settingsOf(kind); }};
    People people_;
    Seating seating_;
    History history_;
    LevelAdviser levelAdviser_{history_, tables_, seating_};
    MedalCase medals_{history_, tables_, people_};
    library::LibraryService library_;
    net::Network network_;
};

} // namespace quadrille::desktop
