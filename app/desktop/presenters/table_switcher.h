#pragma once

#include "app/desktop/model/preferences.h"
#include "app/desktop/tabs/game_tabs.h"
#include "ui/network/notifier.h"
#include "ui/network/remote_play_page.h"

namespace quadrille::desktop {

/// Which table each tab shows, and how the player hears of the others: the list, the dots and the
/// desktop's notifications.
class TableSwitcher : public QObject {
    Q_OBJECT

public:
    /// Each tab starts with the table that it last showed.
    TableSwitcher(GameTabs& tabs, Tables& tables, net::Network& network, const Profiles& profiles,
                  Preferences& preferences);

    bool hasRemoteTables() const { return !remoteTables().empty(); }
    void chooseTable();

signals:
    void remotePageCreated(quadrille::ui::RemotePlayPage& page);

private:
    ui::PlayPage* createPage(const ui::GameModule& module, Table& table);
    void follow(net::Courier& courier);
    void notify(const net::Courier& courier, const QString& news);
    std::vector<net::RemoteTable*> remoteTables() const;
    bool needsAttention(const net::RemoteTable& table) const;
    void markTables();
    void rememberTables(const GameTab& changed);

    GameTabs& tabs_;
    Tables& tables_;
    net::Network& network_;
    const Profiles& profiles_;
    Preferences& preferences_;
    ui::Notifier notifier_;
};

} // namespace quadrille::desktop
