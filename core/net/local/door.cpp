#include "core/net/local/door.h"

#include "core/net/protocol/plain_text.h"

namespace quadrille::net {
namespace {

constexpr std::size_t maxVisitors = 8;

} // namespace

Door::Door(const DiscoveryScope& scope, const Offer& offer, QByteArray invitation)
    : invitation_(std::move(invitation)) {
    if (offer.endpoint.host.isEmpty())
        beacon_.emplace(scope, offer);
    pace_.setSingleShot(true);
    pace_.setInterval(std::chrono::milliseconds(500));
    connect(&pace_, &QTimer::timeout, this, &Door::sendNextKey);
}

void Door::admit(Connection* connection, const QByteArray& commitment) {
    if (visitors_.size() == maxVisitors)
        visitors_.front().connection->end();
    connection->setParent(this);
    const auto visitor = visitors_.insert(visitors_.end(), {connection, commitment});
    connect(connection, &Connection::received, this,
            [this, visitor](Connection::Kind kind, const QByteArray& data) {
                take(*visitor, kind, data);
            });
    connect(connection, &Connection::ended, this, [this, visitor] {
        visitors_.erase(visitor);
        emit requestChanged();
    });
    if (!pace_.isActive())
        sendNextKey();
}

void Door::sendNextKey() {
    const auto next = std::ranges::find(visitors_, false, &Visitor::hasHostKey);
    if (next == visitors_.end())
        return;
    next->hasHostKey = true;
    next->connection->send(Connection::Kind::Key, next->introduction.publicKey());
    pace_.start();
}

void Door::take(Visitor& visitor, Connection::Kind kind, const QByteArray& data) {
    Introduction& introduction = visitor.introduction;
    if (kind == Connection::Kind::Key && visitor.hasHostKey && !introduction.hasPeer() &&
        hashOf(data) == visitor.commitment && introduction.meet(data))
        return;
    const auto name = introduction.open(data);
    if (!name || visitor.request) {
        visitor.connection->end();
    } else if (!beacon_) {
        answer(visitor, true);
    } else {
        visitor.request = {plainText(*name, maxNameLength), visitor.connection->peerAddress(),
                           introduction.checkWord()};
        visitor.connection->send(Connection::Kind::Envelope, introduction.seal(askingTheHost));
        emit requestChanged();
    }
}

std::optional<Door::Request> Door::request() const {
    for (const Visitor& visitor : visitors_)
        if (visitor.request)
            return visitor.request;
    return std::nullopt;
}

void Door::answer(const QString& checkWord, bool letsIn) {
    const auto asker = std::ranges::find_if(visitors_, [&](const Visitor& visitor) {
        return visitor.request && visitor.request->checkWord == checkWord;
    });
    if (asker != visitors_.end())
        answer(*asker, letsIn);
}

void Door::answer(Visitor& visitor, bool letsIn) {
    visitor.connection->send(
        Connection::Kind::Envelope,
        visitor.introduction.seal(letsIn ? QString(invitation_.toBase64()) : QString(hostSaidNo)));
    visitor.connection->end();
}

} // namespace quadrille::net
