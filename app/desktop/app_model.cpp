#include "app/desktop/app_model.h"

#include "app/desktop/games.h"
#include "core/statistics/statistics.h"
#include "ui/sound/sound_player.h"

#include <QStandardPaths>

namespace quadrille::desktop {

using Topic = ui::Notice::Topic;

namespace {

/// Names that have finished no game are remembered only by the settings, so a slip soon drops out.
constexpr qsizetype mostPeopleStored = 8;
/// The names in the archive are kept in this list, which spares most launches from reading it.
constexpr const char* archivedPlayers = "archived players";

QStringList seatedPeople(const Settings& settings) {
    QStringList names;
    for (const auto& [id, game] : settings.games)
        for (const PlayerInfo& player : game.players)
            if (player.isHuman() && !player.name.empty())
                names << QString::fromStdString(player.name);
    return names;
}

QStringList withoutRepeats(QStringList names) {
    names.removeAll({});
    names.removeDuplicates();
    return names;
}

} // namespace

Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

AppModel::AppModel(const Folders& folders, const QString& language)
    : settingsFile_(folders.config), store_(folders.data), history_(folders.data, gameKinds()),
      library_(folders.data, gameKinds()) {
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
    connect(&store_.folder.writes(), &WriteQueue::gameArchived, this, [this] {
        library_.ownFilesChanged();
        if (levelAdviser_.awaitsHistory() || history_.hasBeenRead())
            history_.refresh();
    });
    connect(&library_, &library::LibraryService::problem, this,
            [this](const Text& notice) { report(notice); });
    connect(&history_, &History::changed, this, &AppModel::rememberArchivedPlayers);
    connect(&levelAdviser_, &LevelAdviser::playersMatched, this, &AppModel::setNextPlayers);
    store_.open();
    store_.progress.setEarlierPlayers(seatedPeople(settings_));
    std::map<std::string, GameSession*> sessions;
    for (const GameKind* kind : gameKinds()) {
        sessions_[kind->id] = std::make_unique<GameSession>(*kind, settings_.games.at(kind->id));
        GameSession& added = session(kind->id);
        added.setOnShow(false);
        store_.keep(added);
        levelAdviser_.follow(added);
        connect(&added.controller(), &GameController::abandoning, this,
                [this, &added](const Record& left, const Record& next) {
                    if (next.hasRemotePlayer() && !next.tree.isOver() && !left.hasRemotePlayer())
                        report(phrase("Application", "%1: your earlier game is kept. Open finds it "
                                                     "in the folder \"abandoned\".")
                                   .with(added.kind().name));
                });
        sessions[kind->id] = &added;
    }
    if (!store_.progress.has(archivedPlayers) && QDir(folders.data).exists("archive"))
        history_.refresh();
    levelAdviser_.matchLevels();
    network_.emplace(store_.folder, std::move(sessions));
    connect(&*network_, &net::NetworkSession::clocksDropped, this, [this] {
        report(phrase("Application",
                      "Your guest has an older Quadrille, so you play without clocks."));
    });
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
        if (module.display)
            module.display->apply(settings.games.at(module.kind->id).display);
    ui::SoundPlayer::shared().setVolume(settings.muted ? 0 : settings.volume);
}

QStringList AppModel::people() const {
    return withoutRepeats(seatedPeople(settingsInUse()) + settings_.people +
                          store_.progress.list(archivedPlayers));
}

void AppModel::rememberArchivedPlayers() {
    QStringList names;
    for (const std::string& name : playersOf(history_.contents().games))
        names << QString::fromStdString(name);
    if (!store_.progress.has(archivedPlayers) || names != store_.progress.list(archivedPlayers))
        store_.progress.set(archivedPlayers, names);
}

void AppModel::setNextPlayers(const std::string& gameId, const std::array<PlayerInfo, 2>& players) {
    settings_.games.at(gameId).players = players;
    session(gameId).local().setNextPlayers(players);
}

// Whoever takes the screen in one game has it in the others too, from their next game.
void AppModel::shareMainPlayer(const Settings& before, const Settings& after) {
    const auto isRenamed = [&](const std::string& id) {
        const auto hasHuman = [&](const Settings& settings) {
            return std::ranges::any_of(settings.games.at(id).players, &PlayerInfo::isHuman);
        };
        return hasHuman(before) && hasHuman(after) &&
               before.games.at(id).mainPlayer() != after.games.at(id).mainPlayer();
    };
    const auto source =
        std::ranges::find_if(after.games, [&](const auto& game) { return isRenamed(game.first); });
    if (source == after.games.end())
        return;
    const PlayerInfo person = PlayerInfo::human(source->second.mainPlayer());
    for (const auto& [id, game] : settings_.games) {
        std::array players = game.players;
        PlayerInfo& human = players.at(GameSettings::humanIndex(players));
        if (isRenamed(id) || !human.isHuman() || std::ranges::count(players, person) > 0)
            continue;
        human = person;
        setNextPlayers(id, players);
    }
}

void AppModel::moveUpTo(const std::string& gameId, const std::string& level) {
    const Record& record = session(gameId).record();
    Settings raised = settingsInUse();
    auto& players = raised.games.at(gameId).players;
    players = record.playersInOrder();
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
    stored.people =
        withoutRepeats(seatedPeople(stored) + seatedPeople(settings_) + settings_.people)
            .mid(0, mostPeopleStored);
    settings_ = stored;
    shareMainPlayer(shown, settings);
    levelAdviser_.matchLevels();
    emit settingsChanged();
    for (const auto& [id, chosen] : settings.games) {
        const GameSettings& old = shown.games.at(id);
        const Record& record = session(id).record();
        if ((chosen.options != old.options || chosen.terms != old.terms) &&
            !session(id).isNetworked() &&
            (!record.tree.hasOptions(chosen.options) || termsOf(record) != chosen.terms))
            emit rulesPostponed(record.tree.kind());
    }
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
