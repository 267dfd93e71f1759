#include "app/desktop/model/app_model.h"

#include <QStandardPaths>
#include <QTimer>

namespace quadrille::desktop {

using Topic = ui::Notice::Topic;

Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

AppModel::AppModel(const Folders& folders, ui::TabModules tabs, const QString& language)
    : tabs_(tabs), preferences_(folders.config, tabs, notices_, language), store_(folders.data),
      people_(openStore(), preferences_),
      seating_(tables_, ui::kindsOf(tabs), preferences_, people_),
      history_(folders.data, ui::kindsOf(tabs), people_.profiles()),
      library_(folders.data, ui::kindsOf(tabs)),
      network_(store_.folder, tables_, ui::kindsOf(tabs)) {
    connect(&store_.folder.writes(), &WriteQueue::gameArchived, this, [this] {
        library_.ownFilesChanged();
        if (levelAdviser_.awaitsHistory() || history_.hasBeenRead())
            history_.refresh();
    });
    connect(&library_, &library::LibraryService::problem, this,
            [this](const Text& notice) { notices_.report(notice); });
    connect(&history_, &History::changed, &store_.notebook, &Notebook::setCoversArchive);
    // Unless profiles are missing, only the medals need the history, and they can wait for the
    // window.
    if (QDir(folders.data).exists("archive")) {
        if (store_.notebook.coversArchive())
            QTimer::singleShot(std::chrono::milliseconds(200), &history_, &History::readOnce);
        else
            history_.refresh();
    }
}

Profiles& AppModel::openStore() {
    connect(&store_.folder, &DataFolder::problem, this,
            [this](const Text& notice) { notices_.report(notice); });
    connect(&store_.folder, &DataFolder::savingFailed, this,
            [this](const Text& notice) { notices_.report(notice, Topic::Autosave); });
    connect(&store_.folder.writes(), &WriteQueue::recovered, this, [this] {
        notices_.withdraw(Topic::Autosave);
        preferences_.retrySaving();
    });
    store_.open(preferences_.path());
    // It hears of a new table first, so that the others find its saved game there.
    store_.keep(tables_);
    return store_.notebook.profiles();
}

} // namespace quadrille::desktop
