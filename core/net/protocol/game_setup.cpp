#include "core/net/protocol/game_setup.h"

namespace quadrille::net {

GameSetup GameSetup::of(const GameTree& tree, const MatchTerms& terms) {
    GameSetup setup{tree.kind().id, {}, terms};
    for (const Option& option : tree.kind().options)
        if (const std::string& value = tree.options().at(option.key);
            value != option.defaultValue && option.appliesWith(tree.options()))
            setup.options[option.key] = value;
    return setup;
}

Result<GameTree> GameSetup::start(const GameList& games) const {
    const auto kind = findGame(games, game);
    return kind ? GameTree::start(**kind, options) : kind.error();
}

QJsonObject GameSetup::toJson() const {
    QJsonObject json{{"game", QString::fromStdString(game)}};
    QJsonObject values;
    for (const auto& [key, value] : options)
        values[QString::fromStdString(key)] = QString::fromStdString(value);
    if (!values.isEmpty())
        json["options"] = values;
    if (terms.clock)
        json["clock"] = QString::fromStdString(terms.clock->format());
    if (terms.playsSets)
        json["sets"] = true;
    return json;
}

std::optional<GameSetup> GameSetup::fromJson(const QJsonObject& json) {
    GameSetup setup{
        json["game"].toString().toStdString(), {}, {.playsSets = json["sets"].toBool()}};
    const QJsonObject values = json["options"].toObject();
    for (const QString& key : values.keys())
        setup.options[key.toStdString()] = values[key].toString().toStdString();
    const auto clock = TimeControl::parse(json["clock"].toString().toStdString());
    if (setup.game.empty() || (json.contains("clock") && !clock))
        return std::nullopt;
    if (clock)
        setup.terms.clock = *clock;
    return setup;
}

} // namespace quadrille::net
