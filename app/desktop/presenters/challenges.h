#pragma once

#include "app/desktop/model/medal_case.h"
#include "app/desktop/model/seating.h"
#include "app/desktop/tabs/game_tabs.h"

namespace quadrille::desktop {

/// Opens a tab's page of challenges, and brings the medals and the remarks to the tables' pages.
class Challenges : public QObject {
    Q_OBJECT

public:
    Challenges(GameTabs& tabs, People& people, Seating& seating, MedalCase& medals,
               Preferences& preferences);

    /// In the tab on show.
    void show();

signals:
    void statisticsRequested();

private:
    void dress(ui::LocalPlayPage& page);

    GameTabs& tabs_;
    People& people_;
    Seating& seating_;
    MedalCase& medals_;
    Preferences& preferences_;
};

} // namespace quadrille::desktop
