#include "core/net/saved_game.h"

#include "core/formats/record_text.h"

#include <QJsonArray>

namespace quadrille::net {

QJsonObject SavedGame::toJson() const {
    QJsonArray lines;
    for (const auto& [isOwn, text] : chat)
        lines.append(QJsonArray{isOwn, text});
    return {{"record", QString::fromStdString(formatRecord(record))},
            {"salt", state.secrets.ownSalt},
            {"seal", state.secrets.peersSeal},
            {"shown", state.secrets.hasShownOwn},
            {"unanswered", QString::fromStdString(state.unansweredMove)},
            {"undo asker",
             state.undoAsker ? QJsonValue(static_cast<int>(*state.undoAsker)) : QJsonValue()},
            {"rematch", QJsonArray{state.wantsRematch.first, state.wantsRematch.second}},
            {"chat", lines}};
}

std::optional<SavedGame> SavedGame::fromJson(const QJsonObject& json, const GameList& games) {
    auto record = parseRecord(json["record"].toString().toStdString(), games);
    if (!record || !record->hasRemotePlayer() || !loneHuman(record->players))
        return std::nullopt;
    SavedGame saved{std::move(*record),
                    {{json["salt"].toString(), json["seal"].toString(), json["shown"].toBool()},
                     json["unanswered"].toString().toStdString(),
                     {json["rematch"][0].toBool(), json["rematch"][1].toBool()}}};
    if (json["undo asker"].isDouble())
        saved.state.undoAsker = json["undo asker"] == 0 ? Seat::First : Seat::Second;
    for (const auto& line : json["chat"].toArray())
        saved.chat.push_back({line.toArray().at(0).toBool(), line.toArray().at(1).toString()});
    return saved;
}

} // namespace quadrille::net
