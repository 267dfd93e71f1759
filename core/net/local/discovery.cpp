#include "core/net/local/discovery.h"

#include "core/net/protocol/channel.h"
#include "core/net/protocol/plain_text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUuid>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t maxOffers = 50;
constexpr qint64 maxBeaconBytes = 4096;

QList<QHostAddress> targetsIn(const DiscoveryScope& discoveryScope) {
    if (!discoveryScope.only.isNull())
        return {discoveryScope.only};
    QList<QHostAddress> targets;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& entry : network.addressEntries())
            if (network.flags().testFlag(QNetworkInterface::IsUp) && !entry.broadcast().isNull())
                targets << entry.broadcast();
    return targets << QHostAddress::LocalHost;
}

} // namespace

DiscoveryBeacon::DiscoveryBeacon(const DiscoveryScope& discoveryScope, const Offer& offer) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    if (!discoveryScope.only.isNull())
        socket_.bind(discoveryScope.only);
    const QJsonObject beacon{{"type", "quadrille"},
                             {"version", protocolVersion},
                             {"beacon", QUuid::createUuid().toString(QUuid::Id128)},
                             {"name", offer.name},
                             {"game", offer.game},
                             {"rules", offer.rules},
                             {"port", offer.endpoint.port}};
    const QByteArray datagram = QJsonDocument(beacon).toJson(QJsonDocument::Compact);
    const auto announce = [this, discoveryScope, datagram] {
        for (const QHostAddress& target : targetsIn(discoveryScope))
            socket_.writeDatagram(datagram, target, discoveryScope.port);
    };
    QObject::connect(&announceTimer_, &QTimer::timeout, &socket_, announce);
    announceTimer_.start(1s);
    announce();
}

DiscoveryListener::DiscoveryListener(const DiscoveryScope& discoveryScope, QObject* parent)
    : QObject(parent) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.bind(discoveryScope.only.isNull() ? QHostAddress::AnyIPv4 : discoveryScope.only,
                 discoveryScope.port, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&socket_, &QUdpSocket::readyRead, this, &DiscoveryListener::read);
    connect(&expiryTimer_, &QTimer::timeout, this, [this] {
        if (std::erase_if(entries_, [](const Entry& entry) { return entry.expiry.hasExpired(); }) >
            0)
            emit changed();
    });
    expiryTimer_.start(1s);
}

std::vector<Offer> DiscoveryListener::offers() const {
    std::vector<Offer> all(entries_.size());
    std::ranges::transform(entries_, all.begin(), &Entry::offer);
    return all;
}

// A table of another version is listed too: joining it says what is wrong.
void DiscoveryListener::read() {
    for (int count = 0; count < 100 && socket_.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram = socket_.receiveDatagram(maxBeaconBytes);
        const QJsonObject message = QJsonDocument::fromJson(datagram.data()).object();
        const int port = message["port"].toInt();
        if (message["type"] != "quadrille" || port < 1 || port > 0xffff)
            continue;
        const QString beacon = plainText(message["beacon"].toString(), 32);
        if (const auto known = std::ranges::find(entries_, beacon, &Entry::beacon);
            known != entries_.end()) {
            known->expiry.setRemainingTime(4s);
        } else if (entries_.size() < maxOffers) {
            entries_.push_back({{plainText(message["name"].toString(), maxNameLength),
                                 plainText(message["game"].toString(), maxNameLength),
                                 plainText(message["rules"].toString(), maxNameLength),
                                 {datagram.senderAddress().toString(), static_cast<quint16>(port)}},
                                beacon,
                                QDeadlineTimer(4s)});
            emit changed();
        }
    }
}

} // namespace quadrille::net
