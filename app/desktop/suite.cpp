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

void Suite::changeSettings(const Settings& settings) {
    const Settings old = std::exchange(settings_, settings);
    if (settings == old)
        return;
    if (settings.language != old.language)
        language_.choose(settings.language);
    ui::setAnimationsEnabled(settings.animations);
    for (const auto& [id, setup] : settings.setups)
        table(id).setSetup(setup);
    if (const Status saved = settingsFile_.save(settings); !saved)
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
