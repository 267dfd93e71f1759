#include "core/net/courier.h"

#include "core/net/protocol/link.h"

#include <QDateTime>
#include <QJsonDocument>

namespace quadrille::net {
namespace {

/// Relays limit the rate of posts, and a quick reply makes an acknowledgement needless.
constexpr std::chrono::milliseconds acknowledgementDelay{1500};
constexpr const char* refusalSuffix = " refusal";

} // namespace

Courier::Courier(SavedTable saved, DataFolder& folder, Tables& tables, const GameList& games)
    : folder_(folder), session_(std::move(saved), tables, games) {
    // Later, so that one event and all that follows from it are saved and sent as one.
    flushTimer_.setSingleShot(true);
    connect(&flushTimer_, &QTimer::timeout, this, &Courier::flush);
    connect(&session_, &Session::changed, this, [this] { flushTimer_.start(0); });
    connect(this, &Courier::changed, this, &Courier::updateClock);
    connect(&dialer_, &Dialer::connected, this, [this](Connection* connection) {
        connection_ = connection;
        isProven_ = false;
        watch(connection);
        if (!parcel_.envelope.isEmpty())
            connection->send(Connection::Kind::Envelope, parcel_.envelope);
    });
}

Courier::~Courier() {
    for (const auto& relay : transports_.relays)
        for (const QString& name : {owner(), owner() + refusalSuffix})
            relay->withdraw(name);
}

QString Courier::fileNameOf(const std::string& id) {
    return "tables/" + QString::fromStdString(id) + ".json";
}

void Courier::setTransports(Transports transports) {
    if (transports_.listener)
        transports_.listener->disconnect(this);
    transports_ = std::move(transports);
    for (const auto& relay : transports_.relays) {
        connect(relay.get(), &Relay::received, this, &Courier::onRelayEvent);
        connect(relay.get(), &Relay::usabilityChanged, this, &Courier::changed);
        connect(relay.get(), &Relay::accepted, this, [this](const QString& id) {
            if (id != postId_)
                return;
            posted_ = parcel_.eventCount;
            session_.route().hasUsedRelays = true;
            emit changed();
        });
    }
    if (const Listener* listener = transports_.listener.get()) {
        connect(listener, &Listener::recovered, this, &Courier::changed);
        connect(listener, &Listener::calledByOtherVersion, this, [this] {
            hasMetOtherVersion_ = !isConnected() && !session_.route().isByInvitation;
            emit changed();
        });
    }
    dialer_.dial(transports_.addresses);
    session_.sendAgain();
}

void Courier::flush() {
    flushTimer_.stop();
    const Session::Due due = session_.takeDue();
    if (due == Session::Due::Nothing)
        return;
    qint64& lastPost = session_.route().lastPost;
    if (due > Session::Due::Save)
        lastPost = NostrEvent::timeAfter(lastPost, QDateTime::currentSecsSinceEpoch());
    if (!folder_.isSecondCopy() && session_.isClosed())
        folder_.remove(fileNameOf(session_.id()));
    else if (!folder_.isSecondCopy())
        folder_.save(fileNameOf(session_.id()), QJsonDocument(session_.saved().toJson()).toJson());
    if (due > Session::Due::Save)
        folder_.writes().afterWrites(this,
                                     [this, parcel = session_.parcel(), time = lastPost, due] {
                                         dispatch(parcel, time, due == Session::Due::Letter);
                                     });
    if (session_.log().unacknowledged().empty())
        for (const auto& relay : transports_.relays)
            relay->settle(owner());
    emit changed();
}

void Courier::dispatch(const Parcel& parcel, qint64 time, bool isUrgent) {
    subscribe();
    if (parcel.envelope.isEmpty())
        return;
    parcel_ = parcel;
    dialer_.hurry();
    if (!transports_.relays.empty()) {
        const NostrEvent event = parcel.signedAt(time);
        postId_ = event.id();
        for (const auto& relay : transports_.relays) {
            relay->post(owner(), event,
                        isUrgent ? std::chrono::milliseconds() : acknowledgementDelay);
            if (session_.log().unacknowledged().empty())
                relay->settle(owner());
        }
    }
    if (connection_)
        connection_->send(Connection::Kind::Envelope, parcel.envelope);
    if (isConnected() && std::exchange(written_, parcel.eventCount) != parcel.eventCount)
        emit changed();
}

void Courier::subscribe() {
    const QList<QByteArray> inboxes = session_.channel().inboxes();
    if (transports_.relays.empty() || inboxes.size() == authors_.size())
        return;
    authors_.clear();
    for (const QByteArray& inbox : inboxes)
        authors_ << NostrEvent::authorOf(inbox);
    for (const auto& relay : transports_.relays)
        relay->subscribe(owner(), authors_);
}

void Courier::onRelayEvent(const NostrEvent& event) {
    if (!authors_.contains(event.author()))
        return;
    const int receivedBefore = session_.log().state().received;
    const Session::Receipt receipt = session_.receive(event.content());
    if (session_.log().state().received > receivedBefore) {
        session_.route().isByMessage = false;
        dialer_.hurry();
    }
    if (!receipt.refusal)
        return;
    const NostrEvent refusal = receipt.refusal->signedAt(QDateTime::currentSecsSinceEpoch());
    for (const auto& relay : transports_.relays) {
        relay->post(owner() + refusalSuffix, refusal);
        relay->settle(owner() + refusalSuffix);
    }
}

void Courier::tryAddress(const Endpoint& address) {
    if (!isConnected())
        dialer_.dial(QList{address} + transports_.addresses);
}

void Courier::dropTriedAddress() {
    if (!connection_)
        dialer_.dial(transports_.addresses);
}

void Courier::watch(Connection* connection) {
    connect(connection, &Connection::received, this,
            [this, connection](Connection::Kind /*kind*/, const QByteArray& envelope) {
                if (!takeFrom(connection, envelope))
                    connection->end();
            });
    connect(connection, &Connection::ended, this, [this, connection](bool isOtherVersion) {
        if (connection != connection_)
            return;
        if (isConnected())
            dialer_.hurry();
        hasMetOtherVersion_ = isOtherVersion;
        connection_.clear();
        // What was on its way may be lost.
        written_ = 0;
        emit changed();
    });
}

bool Courier::takeCall(Connection* connection, const QByteArray& envelope) {
    if (!takeFrom(connection, envelope))
        return false;
    if (connection == connection_) {
        connection->setParent(this);
        watch(connection);
    }
    return true;
}

bool Courier::takeFrom(Connection* connection, const QByteArray& envelope) {
    const Session::Receipt receipt = session_.receive(envelope);
    if (receipt.refusal)
        connection->send(Connection::Kind::Envelope, receipt.refusal->envelope);
    if (!receipt.isFromPeer || (connection == connection_ && isProven_))
        return receipt.isFromPeer || receipt.refusal;

    if (connection_ && connection_ != connection)
        connection_->close();
    connection_ = connection;
    isProven_ = true;
    hasMetOtherVersion_ = false;
    Route& route = session_.route();
    route.isByMessage = false;
    if (!session_.isHost() && !route.addresses.contains(dialer_.address()))
        route.addresses = transports_.addresses = {dialer_.address()};
    session_.sendAgain();
    return true;
}

bool Courier::takeMessage(const QByteArray& envelope) {
    if (!session_.receive(envelope).isFromPeer)
        return false;
    session_.route().isByMessage = true;
    emit changed();
    return true;
}

QString Courier::copyLink() {
    flush();
    folder_.writes().flush();
    copied_ = parcel_.eventCount;
    emit changed();
    if (!session_.awaitsGuest())
        return Link{Link::Kind::Move, parcel_.envelope}.format();
    Invitation invitation = session_.invitation();
    invitation.relays = session_.route().relays;
    for (const Endpoint& address :
         transports_.listener ? transports_.listener->addresses() : QList<Endpoint>())
        if (address.isLocal() && invitation.addresses.size() < Invitation::maxAddresses)
            invitation.addresses << address;
    return Link{Link::Kind::Invitation, invitation.encode()}.format();
}

// Without relays, neither side can tell whose connection has broken.
void Courier::updateClock() {
    const bool isHeard =
        (hasCarrier() && delivery() != Delivery::Waiting) || copied_ >= session_.log().sentCount();
    if (!session_.isClosed())
        table().clock().setCutOff(session_.route().hasUsedRelays && !isHeard);
}

Courier::Delivery Courier::delivery() const {
    const EventLog& log = session_.log();
    if (session_.awaitsGuest())
        return copied_ < 0 ? Delivery::Waiting : Delivery::Copied;
    if (log.unacknowledged().empty())
        return Delivery::Received;
    if (std::max(posted_, written_) >= log.sentCount())
        return Delivery::Sent;
    return copied_ >= log.sentCount() ? Delivery::Copied : Delivery::Waiting;
}

bool Courier::hasCarrier() const {
    return isConnected() || std::ranges::any_of(transports_.relays, &Relay::isUsable);
}

} // namespace quadrille::net
