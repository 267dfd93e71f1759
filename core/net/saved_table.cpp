#include "core/net/saved_table.h"

#include "core/formats/record_text.h"
#include "core/net/relay/relay_address.h"
#include "core/play/record_id.h"

#include <QJsonArray>

namespace quadrille::net {
namespace {

constexpr std::size_t idDigits = 8;

QJsonObject keysToJson(const Channel::Keys& keys) {
    return {{"host", keys.isHost},
            {"secret", QString(keys.secret.toHex())},
            {"seed", QString(keys.seed.toHex())},
            {"peer", QString(keys.peerKey.toHex())},
            {"confirmed", keys.isConfirmed}};
}

std::optional<Channel::Keys> keysFromJson(const QJsonValue& json) {
    const auto keyAt = [&](const char* name) {
        return QByteArray::fromHex(json[name].toString().toLatin1());
    };
    const Channel::Keys keys{json["host"].toBool(), keyAt("secret"), keyAt("seed"), keyAt("peer"),
                             json["confirmed"].toBool()};
    const bool isWhole = keys.secret.size() == keyBytes && keys.seed.size() == keyBytes &&
                         (keys.peerKey.size() == keyBytes || !keys.isConfirmed);
    return isWhole ? std::optional(keys) : std::nullopt;
}

QJsonObject routeToJson(const Route& route) {
    return {{"invitation", route.isByInvitation},
            {"relays", QUrl::toStringList(route.relays).join(' ')},
            {"addresses", QJsonArray::fromStringList(formatEndpoints(route.addresses))},
            {"by message", route.isByMessage},
            {"relays used", route.hasUsedRelays},
            {"last post", route.lastPost}};
}

std::optional<Route> routeFromJson(const QJsonValue& json) {
    const auto relays = parseRelays(json["relays"].toString());
    if (!relays)
        return std::nullopt;
    return Route{json["invitation"].toBool(),
                 *relays,
                 parseEndpoints(json["addresses"].toVariant().toStringList()),
                 json["by message"].toBool(),
                 json["relays used"].toBool(),
                 json["last post"].toInteger()};
}

QJsonObject stateToJson(const RemoteTable::State& state) {
    QJsonArray offers;
    for (const Seat seat : bothSeats)
        offers.append(state.offers[seat] ? toJson(*state.offers[seat]) : QJsonValue());
    return {{"salt", state.secrets.ownSalt},
            {"seal", state.secrets.peersSeal},
            {"shown", state.secrets.hasShownOwn},
            {"unanswered", QString::fromStdString(state.unansweredMove)},
            {"offers", offers},
            {"undo asker",
             state.undoAsker ? QJsonValue(static_cast<int>(*state.undoAsker)) : QJsonValue()},
            {"claimed", state.isClaimed},
            {"grace used ms", static_cast<int>(state.absence.graceUsed.count())},
            {"last seen", state.absence.lastSeen}};
}

RemoteTable::State stateFromJson(const QJsonValue& json, const GameList& games) {
    RemoteTable::State state{
        .secrets = {json["salt"].toString(), json["seal"].toString(), json["shown"].toBool()},
        .unansweredMove = json["unanswered"].toString().toStdString(),
        .isClaimed = json["claimed"].toBool(),
        .absence = {std::chrono::milliseconds(json["grace used ms"].toInt()),
                    json["last seen"].toInteger()}};
    for (const Seat seat : bothSeats) {
        const auto event = eventFromJson(json["offers"][static_cast<int>(seat)].toObject());
        if (const auto* offer = event ? std::get_if<event::Rematch>(&*event) : nullptr;
            offer != nullptr && (!offer->otherGame || offer->otherGame->start(games)))
            state.offers[seat] = *offer;
    }
    if (json["undo asker"].isDouble())
        state.undoAsker = json["undo asker"] == 0 ? Seat::First : Seat::Second;
    return state;
}

} // namespace

SavedTable SavedTable::forHost(const GameTree& empty, const MatchTerms& terms,
                               const PlayerInfo& person, Route route) {
    return {randomHexDigits(idDigits),
            {true, randomKey()},
            networkRecord(empty, Seat::First, person, {}, terms),
            std::move(route)};
}

Result<SavedTable> SavedTable::forGuest(const Invitation& invitation, const GameList& games,
                                        const PlayerInfo& person, Route route) {
    const auto empty = invitation.setup.start(games);
    if (!empty)
        return empty.error();
    return SavedTable{randomHexDigits(idDigits),
                      {.isHost = false, .secret = invitation.secret, .peerKey = invitation.hostKey},
                      networkRecord(*empty, Seat::Second, person, invitation.hostName.toStdString(),
                                    invitation.setup.terms),
                      std::move(route),
                      {.events = {event::Greeting{QString::fromStdString(person.name)}}}};
}

QJsonObject SavedTable::toJson() const {
    QJsonArray lines;
    for (const ChatLine& line : chat)
        lines.append(QJsonArray{line.isOwn, net::toJson(line.toEvent())});
    return {{"format", formatVersion},
            {"id", QString::fromStdString(id)},
            {"keys", keysToJson(keys)},
            {"record", QString::fromStdString(formatRecord(record))},
            {"route", routeToJson(route)},
            {"log", log.toJson()},
            {"state", stateToJson(state)},
            {"chat", lines},
            {"news", hasNews},
            {"seated", isGuestSeated}};
}

Result<SavedTable> SavedTable::fromJson(const QJsonObject& json, const GameList& games) {
    auto record = parseRecord(json["record"].toString().toStdString(), games);
    if (!record)
        return record.error();
    const std::string id = json["id"].toString().toStdString();
    const auto keys = keysFromJson(json["keys"]);
    const auto route = routeFromJson(json["route"]);
    const auto log = Letter::fromJson(json["log"].toObject());
    if (!Record::isId(id) || !keys || !route || !log || !record->hasRemotePlayer() ||
        !loneHuman(record->players))
        return phrase("Files", "The file is damaged.");
    SavedTable saved{id,     *keys, std::move(*record),
                     *route, *log,  stateFromJson(json["state"], games)};
    saved.hasNews = json["news"].toBool();
    saved.isGuestSeated = json["seated"].toBool();
    for (const auto& value : json["chat"].toArray()) {
        const QJsonArray pair = value.toArray();
        const auto event = eventFromJson(pair.at(1).toObject());
        if (const auto line = event ? ChatLine::of(pair.at(0).toBool(), *event) : std::nullopt)
            saved.chat.push_back(*line);
    }
    return saved;
}

} // namespace quadrille::net
