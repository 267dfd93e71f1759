#pragma once

#include "app/desktop/model/app_model.h"
#include "app/desktop/presenters/challenges.h"
#include "app/desktop/presenters/dialogs.h"
#include "app/desktop/presenters/game_opener.h"
#include "app/desktop/presenters/import_export.h"
#include "app/desktop/presenters/network_presenter.h"
#include "app/desktop/presenters/overlay_switch.h"
#include "app/desktop/presenters/quick_settings.h"

namespace quadrille::desktop {

/// What stands between the model and the tabs. Each presenter is given only the parts that it uses,
/// and none knows the window.
struct Presenters {
    /// No page may have been built yet, since they listen for each new one.
    Presenters(AppModel& model, GameTabs& tabs);

    HelpGate help;
    OverlaySwitch overlay;
    Challenges challenges;
    AnalysisNavigator analysis;
    PeoplePresenter people;
    QuickSettings quickSettings;
    Dialogs dialogs;
    TableSwitcher tables;
    NetworkPresenter network;
    GameOpener opener;
    ImportExport files;
};

} // namespace quadrille::desktop
