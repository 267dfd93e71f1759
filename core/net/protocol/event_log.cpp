#include "core/net/protocol/event_log.h"

#include "core/net/protocol/channel.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace quadrille::net {
namespace {

/// Far above any real table, and far from overflowing.
constexpr int maxEventCount = 100'000'000;
/// It leaves room for the knock, the counts and the padding.
constexpr qsizetype maxEventBytes = maxEnvelopeBytes - 1000;

QByteArray compactJson(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace

QJsonObject Letter::toJson() const {
    QJsonArray list;
    for (const Event& event : events)
        list.append(net::toJson(event));
    QJsonObject json{{"received", received}, {"earlier", earlier}, {"events", list}};
    if (asksForReply)
        json["reply"] = true;
    return json;
}

std::optional<Letter> Letter::fromJson(const QJsonObject& json) {
    Letter letter{
        json["received"].toInt(-1), json["earlier"].toInt(-1), {}, json["reply"].toBool()};
    if (std::min(letter.received, letter.earlier) < 0 ||
        std::max(letter.received, letter.earlier) > maxEventCount)
        return std::nullopt;
    for (const auto& value : json["events"].toArray()) {
        auto event = eventFromJson(value.toObject());
        if (!event)
            return std::nullopt;
        letter.events.push_back(std::move(*event));
    }
    return letter;
}

QByteArray Letter::encode() const {
    return compactJson(toJson());
}

std::optional<Letter> Letter::decode(const QByteArray& text) {
    return fromJson(QJsonDocument::fromJson(text).object());
}

Letter EventLog::letter() const {
    Letter letter{state_.received, state_.earlier};
    qsizetype bytes = 0;
    for (const Event& event : state_.events) {
        bytes += compactJson(toJson(event)).size() + 1;
        if (bytes > maxEventBytes)
            break;
        letter.events.push_back(event);
    }
    return letter;
}

bool EventLog::canFollow(const Letter& letter) const {
    return letter.received <= sentCount() && letter.earlier <= state_.received;
}

bool EventLog::isStale(const Letter& letter) const {
    return letter.received < state_.earlier || letter.end() < state_.received;
}

std::span<const Event> EventLog::take(const Letter& letter) {
    const int acknowledged = std::max(0, letter.received - state_.earlier);
    state_.events.erase(state_.events.begin(), state_.events.begin() + acknowledged);
    state_.earlier += acknowledged;
    const int fresh = std::max(0, letter.end() - state_.received);
    state_.received += fresh;
    return std::span(letter.events).last(fresh);
}

} // namespace quadrille::net
