#include "core/storage/settings.h"

#include "core/base/strings.h"
#include "core/storage/files.h"
#include "core/storage/versioned_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quadrille {
namespace {

QStringList starterIds() {
    return {"player 1", "player 2", "in turn"}; // in the order of Starter
}

QStringList handicapIds() {
    return {"hints", "head start"}; // in the order of Handicap::Kind
}

QJsonValue toJson(const std::optional<Handicap>& handicap) {
    if (!handicap)
        return {};
    return QJsonObject{{"kind", handicapIds().at(static_cast<int>(handicap->kind))},
                       {"player", static_cast<int>(handicap->player) + 1}};
}

QString keyOf(const PlayerInfo& player) {
    if (player.isHuman())
        return "human";
    return player.isEngine() ? "engine" : "computer";
}

QJsonObject toJson(const OptionValues& values) {
    QJsonObject json;
    for (const auto& [key, value] : values)
        json[QString::fromStdString(key)] = QString::fromStdString(value);
    return json;
}

QJsonObject toJson(const GameSettings& gameSettings) {
    QJsonArray players;
    for (const PlayerInfo& player : gameSettings.players) {
        QJsonObject json{{keyOf(player), QString::fromStdString(player.name)}};
        if (!player.profile.empty())
            json["profile"] = QString::fromStdString(player.profile);
        players.append(json);
    }
    QJsonArray engines;
    for (const auto& [name, path, arguments] : gameSettings.engines)
        engines.append(QJsonObject{{"name", name},
                                   {"program", path},
                                   {"arguments", QJsonArray::fromStringList(arguments)}});
    return {{"players", players},
            {"starts", starterIds().at(static_cast<int>(gameSettings.starter))},
            {"thinking ms", static_cast<int>(gameSettings.thinkingTime.count())},
            {"learns", gameSettings.learns},
            {"options", toJson(gameSettings.options)},
            {"match me", gameSettings.matchesPlayer},
            {"clock", gameSettings.terms.clock
                          ? QString::fromStdString(gameSettings.terms.clock->format())
                          : QString()},
            {"sets", gameSettings.terms.playsSets},
            {"handicap", toJson(gameSettings.handicap)},
            {"engines", engines},
            {"display", toJson(gameSettings.display)}};
}

Result<PlayerInfo> readPlayer(const QJsonObject& json, const GameKind& kind,
                              const GameSettings& settings) {
    if (json.contains("engine")) {
        const PlayerInfo engine = PlayerInfo::engine(json["engine"].toString().toStdString());
        if (!settings.programOf(engine))
            return phrase("Settings", "There is no engine named \"%1\".")
                .with(excerpt(engine.name));
        return engine;
    }
    if (const std::string profile = json["profile"].toString().toStdString();
        json.contains("human"))
        return PlayerInfo::human(json["human"].toString().toStdString(),
                                 Record::isId(profile) ? profile : "");
    const auto level = findChoice(kind.levels, json["computer"].toString().toStdString());
    if (!level)
        return level.error();
    return PlayerInfo::computer((*level)->id);
}

OptionValues readOptions(const QJsonObject& json, const GameKind& kind, std::vector<Text>& faults) {
    const OptionValues defaults = *completeOptions(kind.options, {});
    OptionValues options = defaults;
    for (const QString& key : json.keys()) {
        OptionValues changed = options;
        changed[key.toStdString()] = json[key].toVariant().toString().toStdString();
        if (const auto checked = completeOptions(kind.options, changed))
            options = *checked;
        else
            faults.push_back(checked.error());
    }
    if (const auto playable = GameTree::start(kind, options); !playable) {
        faults.push_back(playable.error());
        // The house rules stay, to be mended, if the usual rule set does not use them.
        options[rulesKey] = defaults.at(rulesKey);
        return GameTree::start(kind, options) ? options : defaults;
    }
    return options;
}

GameSettings readGameSettings(const QJsonObject& json, const GameKind& kind,
                              std::vector<Text>& faults) {
    GameSettings gameSettings = GameSettings::defaultsFor(kind);
    for (const QJsonValue engine : json["engines"].toArray())
        gameSettings.engines.push_back({engine["name"].toString(), engine["program"].toString(),
                                        engine["arguments"].toVariant().toStringList()});
    const QJsonObject display = json["display"].toObject();
    for (const QString& key : display.keys())
        gameSettings.display[key.toStdString()] = display[key].toString().toStdString();
    const QJsonArray players = json["players"].toArray();
    for (int i = 0; i < 2 && i < players.size(); ++i) {
        if (const auto player = readPlayer(players[i].toObject(), kind, gameSettings))
            gameSettings.players.at(i) = *player;
        else
            faults.push_back(player.error());
    }
    if (const auto starter = starterIds().indexOf(json["starts"].toString()); starter >= 0)
        gameSettings.starter = static_cast<Starter>(starter);
    if (const int time = json["thinking ms"].toInt(); time > 0)
        gameSettings.thinkingTime = std::chrono::milliseconds(time);
    gameSettings.learns = json["learns"].toBool(true);
    gameSettings.matchesPlayer = json["match me"].toBool();
    gameSettings.terms.playsSets = json["sets"].toBool();
    if (const auto given = handicapIds().indexOf(json["handicap"]["kind"].toString()); given >= 0)
        gameSettings.handicap = {static_cast<Handicap::Kind>(given),
                                 json["handicap"]["player"] == 2 ? 1U : 0U};
    if (const QString text = json["clock"].toVariant().toString(); !text.isEmpty()) {
        if (const auto clock = TimeControl::parse(text.toStdString()))
            gameSettings.terms.clock = *clock;
        else
            faults.push_back(clock.error());
    }

    gameSettings.options = readOptions(json["options"].toObject(), kind, faults);
    return gameSettings;
}

} // namespace

Settings Settings::defaultsFor(const GameList& games) {
    Settings settings;
    for (const GameKind* game : games)
        settings.games[game->id] = GameSettings::defaultsFor(*game);
    return settings;
}

QByteArray formatSettings(const Settings& settings) {
    QJsonObject games;
    for (const auto& [id, gameSettings] : settings.games)
        games[QString::fromStdString(id)] = toJson(gameSettings);
    return QJsonDocument(
               QJsonObject{{"format", Settings::formatVersion},
                           {"language", settings.language},
                           {"theme", settings.theme},
                           {"animations", settings.animations},
                           {"remarks", settings.remarks},
                           {"volume", settings.volume},
                           {"muted", settings.muted},
                           {"games", games},
                           {"playing", QString::fromStdString(settings.playing)},
                           {"ask before help", settings.asksBeforeHelp},
                           {"shown tables", QJsonArray::fromStringList(settings.shownTables)},
                           {"relays", settings.relays ? QJsonArray::fromStringList(*settings.relays)
                                                      : QJsonValue()},
                           {"knows of relays", settings.knowsOfRelays},
                           {"overlays", QJsonArray::fromStringList(settings.overlays)},
                           {"watch speed", settings.watchSpeed},
                           {"last game", settings.lastGame},
                           {"window", QLatin1String(settings.windowGeometry.toBase64())}})
        .toJson();
}

Result<Settings> parseSettings(const QByteArray& json, const GameList& games,
                               std::vector<Text>& faults) {
    const auto parsed = parseVersioned(json, Settings::formatVersion);
    if (!parsed)
        return parsed.error();
    const QJsonObject& root = *parsed;

    Settings settings;
    settings.language = root["language"].toString();
    settings.animations = root["animations"].toBool(true);
    settings.remarks = root["remarks"].toBool(true);
    settings.theme = root["theme"].toString();
    settings.volume = std::clamp(root["volume"].toInt(settings.volume), 0, 100);
    settings.muted = root["muted"].toBool();
    settings.playing = root["playing"].toString().toStdString();
    settings.asksBeforeHelp = root["ask before help"].toBool(true);
    settings.shownTables = root["shown tables"].toVariant().toStringList();
    if (!root["relays"].isNull() && root.contains("relays"))
        settings.relays = root["relays"].toVariant().toStringList();
    settings.knowsOfRelays = root["knows of relays"].toBool();
    settings.overlays = root["overlays"].toVariant().toStringList();
    settings.watchSpeed = root["watch speed"].toInt(settings.watchSpeed);
    settings.lastGame = root["last game"].toString();
    settings.windowGeometry = QByteArray::fromBase64(root["window"].toString().toLatin1());
    for (const GameKind* game : games)
        settings.games[game->id] = readGameSettings(
            root["games"][QString::fromStdString(game->id)].toObject(), *game, faults);
    return settings;
}

SettingsFile::SettingsFile(const QString& folder) : path_(QDir(folder).filePath("settings.json")) {}

SettingsFile::Loaded SettingsFile::load(const GameList& games) {
    if (!QFileInfo::exists(path_))
        return {Settings::defaultsFor(games)};
    const auto content = readFile(path_);
    std::vector<Text> faults;
    const auto settings = content ? parseSettings(*content, games, faults) : content.error();
    if (settings && faults.empty())
        return {*settings};
    if (settings) {
        Text all = faults.front();
        for (const Text& fault :
             std::span(faults).subspan(1, std::min<std::size_t>(faults.size() - 1, 2)))
            all = phrase("ImportExport", "%1 %2").with(all).with(fault);
        return {*settings,
                phrase("Settings",
                       "Part of your settings is back to its default, and the rest is kept. %1")
                    .with(all)};
    }
    const Quarantine quarantined = quarantine(
        path_, phrase("Settings", "Your settings could not be read, so the defaults apply. %1")
                   .with(settings.error()));
    mayWrite_ = quarantined.isPathFree;
    return {Settings::defaultsFor(games), quarantined.message};
}

Status SettingsFile::save(const Settings& settings) const {
    if (!mayWrite_)
        return success;
    if (const Status written = writeFile(path_, formatSettings(settings)); !written)
        return phrase("Settings", "Your settings could not be saved to %1. %2")
            .with(displayPath(path_))
            .with(written.error());
    return success;
}

} // namespace quadrille
