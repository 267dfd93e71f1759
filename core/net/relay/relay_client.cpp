#include "core/net/relay/relay_client.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;
using Time = RelayClient::Time;

constexpr const char* subscriptionId = "q";
constexpr Time verdictTimeout = 10s;
constexpr Time shortestPause = 2s;
constexpr Time longestPause = 64s;
constexpr Time shortestRepeat = 1min;
constexpr Time longestRepeat = 1h;

QByteArray relayMessage(const QJsonArray& words) {
    return QJsonDocument(words).toJson(QJsonDocument::Compact);
}

} // namespace

void RelayClient::subscribe(const QString& owner, const QStringList& authors) {
    if (std::exchange(authors_[owner], authors) != authors)
        subscriptionDue_ = Time();
}

void RelayClient::post(const QString& owner, NostrEvent event, Time due) {
    // A post that is waiting loses no time by being replaced.
    if (const auto earlier = posts_.find(owner);
        earlier != posts_.end() && !earlier->second.isAccepted && earlier->second.due)
        due = std::min(due, *earlier->second.due);
    posts_.insert_or_assign(owner, Post{std::move(event), due});
}

void RelayClient::settle(const QString& owner) {
    const auto found = posts_.find(owner);
    if (found == posts_.end())
        return;
    found->second.isSettled = true;
    if (found->second.isAccepted)
        found->second.due.reset();
}

void RelayClient::withdraw(const QString& owner) {
    posts_.erase(owner);
    if (authors_.erase(owner) > 0)
        subscriptionDue_ = Time();
}

void RelayClient::restart() {
    subscriptionDue_ = authors().isEmpty() ? std::nullopt : std::optional(Time());
    for (auto& [owner, post] : posts_)
        post = {.event = post.event, .due = Time(), .isSettled = post.isSettled};
    if (!std::exchange(awaitedId_, {}).isEmpty())
        quietUntil_ = {};
}

QStringList RelayClient::authors() const {
    QStringList all;
    for (const auto& [owner, authors] : authors_)
        all << authors;
    return all;
}

RelayClient::News RelayClient::receive(const QByteArray& message, Time now) {
    if (message.size() > maxRelayMessageBytes)
        return {};
    const QJsonArray words = QJsonDocument::fromJson(message).array();
    if (words.at(0) == "OK")
        return takeVerdict(words.at(1).toString(), words.at(2).toBool(), words.at(3).toString(),
                           now);
    if (words.at(0) == "CLOSED")
        subscriptionDue_ = now + shortestRepeat;
    if (const QJsonObject event = words.at(2).toObject();
        words.at(0) == "EVENT" && authors().contains(event["pubkey"].toString()))
        return {.event = NostrEvent::verify(event)};
    return {};
}

RelayClient::News RelayClient::takeVerdict(const QString& id, bool isAccepted,
                                           const QString& reason, Time now) {
    if (id.isEmpty() || id != awaitedId_)
        return {};
    awaitedId_.clear();
    isAccepted = isAccepted || reason.startsWith("duplicate:");
    const bool isStillDue =
        !isAccepted && (reason.startsWith("rate-limited:") || reason.startsWith("error:"));
    if (isAccepted)
        quietUntil_ = pause_ = {};
    else
        backOff(now);
    for (auto& [owner, post] : posts_) {
        if (post.event.id() != id || isStillDue)
            continue;
        post.isAccepted = isAccepted;
        post.interval = std::clamp(2 * post.interval, shortestRepeat, longestRepeat);
        post.due = isAccepted && post.isSettled ? std::nullopt : std::optional(now + post.interval);
    }
    return {.acceptedId = isAccepted ? id : QString()};
}

void RelayClient::backOff(Time now) {
    pause_ = std::clamp(2 * pause_, shortestPause, longestPause);
    quietUntil_ = now + pause_;
}

std::optional<QByteArray> RelayClient::takeOutput(Time now) {
    if (subscriptionDue_ && *subscriptionDue_ <= now) {
        subscriptionDue_.reset();
        const QJsonObject filter{{"kinds", QJsonArray{NostrEvent::kind}},
                                 {"authors", QJsonArray::fromStringList(authors())}};
        // A filter without authors would match everyone's events.
        return authors().isEmpty() ? relayMessage({"CLOSE", subscriptionId})
                                   : relayMessage({"REQ", subscriptionId, filter});
    }
    if (now >= quietUntil_ && !std::exchange(awaitedId_, {}).isEmpty())
        backOff(now);
    if (now < quietUntil_)
        return std::nullopt;
    // The latest first, since someone is likelier to be waiting for it.
    const Post* next = nullptr;
    for (const auto& [owner, post] : posts_)
        if (post.due && *post.due <= now && (next == nullptr || *post.due > *next->due))
            next = &post;
    if (next == nullptr)
        return std::nullopt;
    awaitedId_ = next->event.id();
    quietUntil_ = now + verdictTimeout;
    return relayMessage({"EVENT", next->event.json()});
}

std::optional<Time> RelayClient::nextOutputTime() const {
    std::optional<Time> next = subscriptionDue_;
    for (const auto& [owner, post] : posts_)
        if (post.due)
            next = std::min(next.value_or(Time::max()), std::max(*post.due, quietUntil_));
    return next;
}

} // namespace quadrille::net
