#pragma once

#include "app/desktop/model/people.h"
#include "app/desktop/tabs/game_tabs.h"
#include "core/net/network_session.h"

namespace quadrille::desktop {

/// The network as the window shows it: the dialogs, the notices, and a page for each remote table.
class NetworkPresenter : public QObject {
    Q_OBJECT

public:
    NetworkPresenter(GameTabs& tabs, Tables& tables, net::NetworkSession& network, People& people,
                     const Preferences& preferences, ui::Notices& notices);

    bool isAtTable() const { return network_.state() != net::NetworkSession::State::Closed; }
    bool canJoin() const { return !isAtTable() || network_.hasLostItsHost(); }
    void askToHost();
    void askToJoin();
    void askToLeave();

signals:
    void changed();

private:
    void addPageOf(Table& table);
    void reportState();

    GameTabs& tabs_;
    Tables& tables_;
    net::NetworkSession& network_;
    People& people_;
    const Preferences& preferences_;
    ui::Notices& notices_;
};

} // namespace quadrille::desktop
