#include "app/desktop/presenters/presenters.h"

#include "app/desktop/presenters/offers.h"

namespace quadrille::desktop {

Presenters::Presenters(AppModel& model, GameTabs& tabs)
    : help(model.preferences(), tabs), overlay(tabs, model.preferences(), help),
      challenges(tabs, model.people(), model.seating(), model.medals(), model.preferences()),
      analysis(tabs, model.tables(), model.store().folder, model.library(), model.people(), help,
               model.notices()),
      people(tabs, model.people(), model.history()),
      quickSettings(tabs, model.preferences(), model.seating(), model.people(), model.medals(),
                    people),
      dialogs(tabs, model.seating(), model.people(), model.store(), model.history(),
              model.medals()),
      tables(tabs, model.tables(), model.network(), model.people().profiles(), model.preferences()),
      network(tabs, tables, model.network(), model.people(), model.preferences(), model.notices()),
      opener(tabs, model.store().folder, model.library(), analysis, model.notices()),
      files(tabs, model.store().folder.path(), model.notices()) {
    QObject::connect(&quickSettings, &QuickSettings::dialogRequested, &dialogs,
                     &Dialogs::showSettings);
    QObject::connect(&quickSettings, &QuickSettings::invitationRequested, &network,
                     &NetworkPresenter::askToInvite);
    QObject::connect(&challenges, &Challenges::statisticsRequested, &dialogs,
                     &Dialogs::showStatistics);
    QObject::connect(&opener, &GameOpener::linkFound, &network, &NetworkPresenter::openLink);
    QObject::connect(&dialogs, &Dialogs::reviewRequested, &opener, &GameOpener::reviewFile);
    QObject::connect(&analysis, &AnalysisNavigator::importRequested, &files,
                     &ImportExport::askToImport);
    QObject::connect(&tabs, &GameTabs::pictureRequested, &files, &ImportExport::askToSavePicture);
    QObject::connect(&files, &ImportExport::fileChosen, &opener, &GameOpener::openFile);
    QObject::connect(&files, &ImportExport::filesToImportChosen, &opener, &GameOpener::importFiles);
    QObject::connect(&model.preferences(), &Preferences::displayChanged, &tabs,
                     &GameTabs::redisplay);
    connectOffers(tabs, model.seating(), model.levelAdviser(), model.people());
}

} // namespace quadrille::desktop
