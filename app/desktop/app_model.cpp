#include "app/desktop/app_model.h"

#include "app/desktop/games.h"
#include "core/statistics/statistics.h"
#include "ui/sound/sound_player.h"

#include <QStandardPaths>

namespace quadrille::desktop {

Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

AppModel::AppModel(const Folders& folders, const QString& language)
    : settingsFile_(folders.config), store_(folders.data), history_(folders.data, gameKinds()) {
    auto [settings, problem] = settingsFile_.load(gameKinds());
    settings_ = std::move(settings);
    if (problem)
        report(*problem);
    language_.choose(language.isEmpty() ? settings_.language : language);
    applyLookAndSound(settings_);

    connect(&store_, &GameStore::problem, this, &AppModel::report);
    connect(&store_, &GameStore::filed, this, [this] {
        if (!justEnded_.empty() || !history_.contents().games.empty())
            history_.refresh();
    });
    connect(&history_, &History::changed, this, &AppModel::suggestLevels);
    store_.claim();
    std::map<std::string, GameTable*> tables;
    for (const GameKind* kind : gameKinds()) {
        tables_[kind->id] = std::make_unique<GameTable>(*kind, settings_.games.at(kind->id));
        GameTable& added = table(kind->id);
        store_.keep(added);
        connect(&added, &GameTable::moved, this, [this, &added] {
            if (added.match().isOver())
                justEnded_.insert(added.record().id);
        });
        connect(&added, &GameTable::abandoning, this, [this, &added](const Record& left) {
            if (added.isLinked() && !left.hasRemoteSeat())
                report(
                    phrase(
                        "Application",
                        "%1: your earlier game is kept. Open finds it in the folder \"abandoned\".")
                        .with(added.kind().name));
        });
        tables[kind->id] = &added;
    }
    session_.emplace(store_, std::move(tables));
    connect(&*session_, &net::NetworkSession::closed, this, &AppModel::report);
}

QString AppModel::networkName() {
    if (const QStringList chosen = store_.progressStore().list("network name"); !chosen.isEmpty())
        return chosen.front();
    for (const auto& [id, setup] : settings_.games)
        if (const PlayerInfo& seat = setup.players[0]; seat.isHuman() && !seat.name.empty())
            return QString::fromStdString(seat.name);
    return {};
}

void AppModel::setNetworkName(const QString& name) {
    store_.progressStore().set("network name", {name});
}

void AppModel::applyLookAndSound(const Settings& settings) {
    appearance_.choose(settings.theme);
    ui::setAnimationsEnabled(settings.animations);
    ui::SoundPlayer::shared().setVolume(settings.muted ? 0 : settings.volume);
}

void AppModel::suggestLevels() {
    if (history_.isLoading())
        return;
    const std::set<std::string> ended = std::exchange(justEnded_, {});
    for (const auto& [id, table] : tables_) {
        const Record& record = table->record();
        const auto human = loneHuman(record.players);
        if (!ended.contains(record.id) || !human || record.assisted || record.hasRemoteSeat() ||
            record.match.outcome() != winFor(*human))
            continue;
        const Statistics statistics =
            statisticsOf(history_.contents().games, id, record.players[*human].name);
        if (const Choice* next =
                levelToSuggest(statistics, table->kind(), record.players[opponent(*human)].name))
            emit levelSuggested(table->kind(), *next);
    }
}

void AppModel::moveUpTo(const std::string& gameId, const std::string& level) {
    const Record& record = table(gameId).record();
    Settings raised = settingsInUse();
    auto& players = raised.games.at(gameId).players;
    players = {record.players[record.playerOne], record.players[opponent(record.playerOne)]};
    for (PlayerInfo& seat : players)
        if (!seat.isHuman())
            seat.name = level;
    changeSettings(raised);
    table(gameId).newGame();
}

Settings AppModel::settingsInUse() const {
    Settings inUse = settings_;
    for (auto& [id, setup] : inUse.games)
        setup.players = tables_.at(id)->players();
    return inUse;
}

void AppModel::changeSettings(const Settings& settings) {
    const Settings shown = settingsInUse();
    if (settings.language != settings_.language)
        language_.choose(settings.language);
    applyLookAndSound(settings);

    Settings stored = settings;
    for (auto& [id, setup] : stored.games) {
        // The players of an opened game become the usual ones only if its settings were touched.
        if (setup == shown.games.at(id))
            setup = settings_.games.at(id);
        else
            table(id).setSettings(setup);
    }
    settings_ = stored;
    emit settingsChanged();
    if (const Status saved = settingsFile_.save(settings_); !saved)
        report(saved.error());
}

void AppModel::rememberWindow(const std::string& gameId, const QByteArray& geometry) {
    // Another copy may have changed the other settings since they were read.
    Settings latest = settingsFile_.load(gameKinds()).settings;
    latest.lastGame = QString::fromStdString(gameId);
    latest.windowGeometry = geometry;
    if (const Status saved = settingsFile_.save(latest); !saved)
        report(saved.error());
}

void AppModel::report(const Text& notice) {
    notices_.push_back(notice);
    emit noticed();
}

} // namespace quadrille::desktop
