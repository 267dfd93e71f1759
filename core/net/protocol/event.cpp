#include "core/net/protocol/event.h"

#include "core/net/protocol/plain_text.h"

#include <QStringList>

namespace quadrille::net {
namespace {

QStringList reactionNames() {
    return {"hello", "well played", "oops", "thanks"}; // in the order of Reaction
}

QStringList leaveNames() {
    return {"left", "sent away", "taken", "fault", "lie"}; // in the order of Leave
}

struct EventWriter {
    QJsonObject operator()(const event::Greeting& greeting) const {
        return {{"type", "greeting"}, {"name", greeting.name}};
    }
    QJsonObject operator()(const event::Move& move) const {
        QJsonObject json{{"type", "move"}, {"move", QString::fromStdString(move.move)}};
        if (move.time)
            json["ms"] = static_cast<int>(move.time->count());
        return json;
    }
    QJsonObject operator()(const event::Answer& answer) const {
        return {{"type", "answer"}, {"answer", QString::fromStdString(answer.answer)}};
    }
    QJsonObject operator()(const event::Reveal& reveal) const {
        return {{"type", "reveal"},
                {"move", QString::fromStdString(reveal.move)},
                {"salt", reveal.salt}};
    }
    QJsonObject operator()(const event::Resignation& resignation) const {
        return {
            {"type", "resign"}, {"after", resignation.afterPly}, {"time", resignation.isOnTime}};
    }
    QJsonObject operator()(const event::Claim& claim) const {
        return {{"type", "claim"}, {"after", claim.afterPly}};
    }
    QJsonObject operator()(const event::UndoRequest& request) const {
        return {{"type", "undo?"}, {"after", request.afterPly}};
    }
    QJsonObject operator()(const event::UndoAnswer& answer) const {
        return {{"type", "undo"}, {"agreed", answer.isAgreed}};
    }
    QJsonObject operator()(const event::Rematch& rematch) const {
        QJsonObject json = rematch.otherGame ? rematch.otherGame->toJson() : QJsonObject();
        json["type"] = "rematch";
        if (rematch.isCounterOffer)
            json["instead"] = true;
        return json;
    }
    QJsonObject operator()(const event::Chat& chat) const {
        return {{"type", "chat"}, {"text", chat.text}};
    }
    QJsonObject operator()(event::Reaction reaction) const {
        return {{"type", "reaction"}, {"which", reactionNames().at(static_cast<int>(reaction))}};
    }
    QJsonObject operator()(event::Leave leave) const {
        return {{"type", "leave"}, {"reason", leaveNames().at(static_cast<int>(leave))}};
    }
};

template <class Enum>
std::optional<Event> enumeratorNamed(const QStringList& names, const QJsonValue& name) {
    const qsizetype index = names.indexOf(name.toString());
    return index < 0 ? std::nullopt : std::optional<Event>(static_cast<Enum>(index));
}

} // namespace

QJsonObject toJson(const Event& event) {
    return std::visit(EventWriter(), event);
}

// A field that is missing comes out empty or negative, which the rules then refuse.
std::optional<Event> eventFromJson(const QJsonObject& json) {
    const auto textOf = [&](const char* key) { return json[key].toString().toStdString(); };
    const QString type = json["type"].toString();
    const int afterPly = json["after"].toInt(-1);
    if (type == "greeting")
        return event::Greeting{plainText(json["name"].toString(), maxNameLength)};
    if (const std::chrono::milliseconds time(json["ms"].toInt(-1)); type == "move")
        return event::Move{textOf("move"), time.count() < 0 ? std::nullopt : std::optional(time)};
    if (type == "answer")
        return event::Answer{textOf("answer")};
    if (type == "reveal")
        return event::Reveal{textOf("move"), json["salt"].toString()};
    if (type == "resign")
        return event::Resignation{afterPly, json["time"].toBool()};
    if (type == "claim")
        return event::Claim{afterPly};
    if (type == "undo?")
        return event::UndoRequest{afterPly};
    if (type == "undo")
        return event::UndoAnswer{json["agreed"].toBool()};
    if (type == "rematch" && (!json.contains("game") || GameSetup::fromJson(json)))
        return event::Rematch{GameSetup::fromJson(json), json["instead"].toBool()};
    if (type == "chat")
        return event::Chat{plainText(json["text"].toString(), maxChatLength)};
    if (type == "reaction")
        return enumeratorNamed<event::Reaction>(reactionNames(), json["which"]);
    if (type == "leave")
        return enumeratorNamed<event::Leave>(leaveNames(), json["reason"]);
    return std::nullopt;
}

Text malformed() {
    return phrase("Network", "A message was not understood.");
}

} // namespace quadrille::net
