#pragma once

#include "app/desktop/model/medal_case.h"
#include "app/desktop/model/seating.h"
#include "app/desktop/tabs/game_tabs.h"
#include "core/statistics/history.h"
#include "core/storage/game_store.h"

namespace quadrille::desktop {

/// Opens the settings and the statistics, on the game that is on show.
class Dialogs : public QObject {
    Q_OBJECT

public:
    Dialogs(GameTabs& tabs, Seating& seating, People& people, GameStore& store, History& history,
            MedalCase& medals)
        : tabs_(tabs), seating_(seating), people_(people), store_(store), history_(history),
          medals_(medals) {}

    /// With that rule set selected, if one is given.
    void showSettings(const QString& rules = {});
    void showStatistics();

signals:
    void reviewRequested(const QString& path);

private:
    GameTabs& tabs_;
    Seating& seating_;
    People& people_;
    GameStore& store_;
    History& history_;
    MedalCase& medals_;
};

} // namespace quadrille::desktop
