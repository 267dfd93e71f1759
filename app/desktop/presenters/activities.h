#pragma once

#include "app/desktop/model/people.h"
#include "app/desktop/presenters/help_gate.h"
#include "app/desktop/tabs/game_tabs.h"

namespace quadrille::desktop {

/// Opens the tabs' activities, and invites each person to those that have an invitation.
class Activities : public QObject {
    Q_OBJECT

public:
    Activities(GameTabs& tabs, Tables& tables, Notebook& notebook, People& people, HelpGate& gate);

    void begin(const ui::TabModule& tab, const ui::Activity& activity);

private:
    void invite(ui::LocalPlayPage& page);
    void noteInvitations(const GameKind& kind, const std::string& profile);

    GameTabs& tabs_;
    Tables& tables_;
    Notebook& notebook_;
    People& people_;
    HelpGate& gate_;
};

} // namespace quadrille::desktop
