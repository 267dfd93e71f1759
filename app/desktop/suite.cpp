#include "app/desktop/suite.h"

#include "app/desktop/games.h"
#include "core/play/files.h"
#include "ui/common/theme.h"

#include <QStandardPaths>

namespace quadrille::desktop {

Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Suite::Suite(const Folders& folders, const QString& language)
    : settingsFile_(folders.config), store_(folders.data) {
    auto [settings, trouble] = settingsFile_.load(gameKinds());
    settings_ = std::move(settings);
    if (trouble)
        report(*trouble);
    language_.choose(language.isEmpty() ? settings_.language : language);
    ui::setAnimationsEnabled(settings_.animations);

    connect(&store_, &GameStore::trouble, this, &Suite::report);
    store_.claim();
    for (const GameKind* kind : gameKinds()) {
        tables_[kind->id] = std::make_unique<GameTable>(*kind, settings_.setups.at(kind->id));
        store_.keep(table(kind->id));
    }
}

Settings Suite::settingsInUse() const {
    Settings inUse = settings_;
    for (auto& [id, setup] : inUse.setups)
        setup.players = tables_.at(id)->players();
    return inUse;
}

void Suite::changeSettings(const Settings& settings) {
    const Settings shown = settingsInUse();
    if (settings.language != settings_.language)
        language_.choose(settings.language);
    ui::setAnimationsEnabled(settings.animations);

    Settings stored = settings;
    for (auto& [id, setup] : stored.setups) {
        // The players of an opened game become the usual ones only if its settings were touched.
        if (setup == shown.setups.at(id))
            setup = settings_.setups.at(id);
        else
            table(id).setSetup(setup);
    }
    settings_ = stored;
    if (const Status saved = settingsFile_.save(settings_); !saved)
        report(saved.error());
}

void Suite::rememberWindow(const std::string& gameId, const QByteArray& geometry) {
    // Another copy may have changed the other settings since they were read.
    Settings latest = settingsFile_.load(gameKinds()).settings;
    latest.lastGame = QString::fromStdString(gameId);
    latest.windowGeometry = geometry;
    if (const Status saved = settingsFile_.save(latest); !saved)
        report(saved.error());
}

const GameKind* Suite::open(const QString& path) {
    store_.flush();
    auto record = readRecord(path, gameKinds());
    if (!record) {
        report(phrase("Suite", "%1 could not be opened. %2")
                   .with(displayPath(path))
                   .with(record.error()));
        return nullptr;
    }
    const GameKind& kind = record->match.kind();
    table(kind.id).resumeCopyOf(std::move(*record));
    return &kind;
}

void Suite::saveAs(const GameTable& table, const QString& path) {
    if (const Status saved = writeRecord(path, table.record()); !saved)
        report(phrase("Suite", "The game could not be saved to %1. %2")
                   .with(displayPath(path))
                   .with(saved.error()));
}

void Suite::report(const Text& notice) {
    notices_.push_back(notice);
    emit noticed();
}

} // namespace quadrille::desktop
