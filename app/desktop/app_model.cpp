#include "app/desktop/app_model.h"

#include "app/desktop/games.h"
#include "core/statistics/statistics.h"
#include "ui/sound/sound_player.h"

#include <QStandardPaths>

namespace quadrille::desktop {

using Topic = ui::Notice::Topic;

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

    connect(&store_.folder, &DataFolder::problem, this,
            [this](const Text& notice) { report(notice); });
    connect(&store_.folder, &DataFolder::savingFailed, this,
            [this](const Text& notice) { report(notice, Topic::Autosave); });
    connect(&store_.folder.writes(), &WriteQueue::recovered, this, [this] {
        withdraw(Topic::Autosave);
        if (areSettingsUnsaved_)
            saveSettings(settings_);
    });
    connect(&store_.folder.writes(), &WriteQueue::protectorWritten, this, [this] {
        if (!justEnded_.empty() || !history_.contents().games.empty())
            history_.refresh();
    });
    connect(&history_, &History::changed, this, &AppModel::suggestLevels);
    store_.open();
    std::map<std::string, GameSession*> sessions;
    for (const GameKind* kind : gameKinds()) {
        sessions_[kind->id] = std::make_unique<GameSession>(*kind, settings_.games.at(kind->id));
        GameSession& added = session(kind->id);
        store_.keep(added);
        connect(&added.controller(), &GameController::finished, this,
                [this, &added] { justEnded_.insert(added.record().id); });
        connect(&added.controller(), &GameController::abandoning, this,
                [this, &added](const Record& left, const Record& next) {
                    if (next.hasRemotePlayer() && !next.tree.isOver() && !left.hasRemotePlayer())
                        report(phrase("Application", "%1: your earlier game is kept. Open finds it "
                                                     "in the folder \"abandoned\".")
                                   .with(added.kind().name));
                });
        sessions[kind->id] = &added;
    }
    network_.emplace(store_.folder, std::move(sessions));
    connect(&*network_, &net::NetworkSession::closed, this,
            [this](const Text& reason) { report(reason, Topic::Network); });
    connect(&*network_, &net::NetworkSession::changed, this, [this] {
        if (network_->state() != net::NetworkSession::State::Closed)
            withdraw(Topic::Network);
    });
}

QString AppModel::networkName() {
    if (const QStringList chosen = store_.progress.list("network name"); !chosen.isEmpty())
        return chosen.front();
    for (const auto& [id, gameSettings] : settings_.games)
        if (const PlayerInfo& player = gameSettings.players[0];
            player.isHuman() && !player.name.empty())
            return QString::fromStdString(player.name);
    return {};
}

void AppModel::setNetworkName(const QString& name) {
    store_.progress.set("network name", {name});
}

void AppModel::applyLookAndSound(const Settings& settings) {
    appearance_.choose(settings.theme);
    ui::setAnimationsEnabled(settings.animations);
    for (const ui::GameModule& module : gameModules())
        if (module.applyDisplay)
            module.applyDisplay(settings.games.at(module.kind->id).display);
    ui::SoundPlayer::shared().setVolume(settings.muted ? 0 : settings.volume);
}

void AppModel::suggestLevels() {
    if (history_.isLoading())
        return;
    const std::set<std::string> ended = std::exchange(justEnded_, {});
    for (const auto& [id, session] : sessions_) {
        const Record& record = session->record();
        const auto human = loneHuman(record.players);
        if (!ended.contains(record.id) || !human || record.assisted || record.imported ||
            record.hasRemotePlayer() || record.players[opponent(*human)].isEngine() ||
            record.tree.outcome() != winFor(*human))
            continue;
        const Statistics statistics =
            statisticsOf(history_.contents().games, id, record.players[*human].name);
        if (const Choice* next =
                levelToSuggest(statistics, session->kind(), record.players[opponent(*human)].name))
            emit levelSuggested(session->kind(), *next);
    }
}

void AppModel::moveUpTo(const std::string& gameId, const std::string& level) {
    const Record& record = session(gameId).record();
    Settings raised = settingsInUse();
    auto& players = raised.games.at(gameId).players;
    players = {record.players[record.playerOne], record.players[opponent(record.playerOne)]};
    for (PlayerInfo& player : players)
        if (!player.isHuman())
            player.name = level;
    changeSettings(raised);
    session(gameId).commands().newGame();
}

Settings AppModel::settingsInUse() const {
    Settings inUse = settings_;
    for (auto& [id, gameSettings] : inUse.games)
        gameSettings.players = sessions_.at(id)->local().players();
    return inUse;
}

void AppModel::changeSettings(const Settings& settings) {
    const Settings shown = settingsInUse();
    if (settings.language != settings_.language)
        language_.choose(settings.language);
    applyLookAndSound(settings);

    Settings stored = settings;
    for (auto& [id, gameSettings] : stored.games) {
        // The players of an opened game become the usual ones only if its settings were touched.
        if (gameSettings == shown.games.at(id))
            gameSettings = settings_.games.at(id);
        else
            session(id).local().setSettings(gameSettings);
    }
    const auto keepsDisplay = [&](const auto& game) {
        return game.second.display == shown.games.at(game.first).display;
    };
    settings_ = stored;
    emit settingsChanged();
    if (!std::ranges::all_of(settings_.games, keepsDisplay))
        emit displayChanged();
    saveSettings(settings_);
}

void AppModel::saveSettings(const Settings& settings) {
    const Status saved = settingsFile_.save(settings);
    areSettingsUnsaved_ = !saved;
    if (saved)
        withdraw(Topic::Settings);
    else
        report(saved.error(), Topic::Settings);
}

void AppModel::rememberWindow(const std::string& gameId, const QByteArray& geometry) {
    // Another copy may have changed the other settings since they were read.
    Settings latest = areSettingsUnsaved_ ? settings_ : settingsFile_.load(gameKinds()).settings;
    latest.lastGame = QString::fromStdString(gameId);
    latest.windowGeometry = geometry;
    saveSettings(latest);
}

void AppModel::report(const Text& notice, Topic topic) {
    notices_.push_back({topic, notice});
    emit noticed();
}

void AppModel::withdraw(Topic topic) {
    notices_.push_back({topic});
    emit noticed();
}

} // namespace quadrille::desktop
