#include "core/net/discovery.h"

#include "core/net/message.h"

#include <QJsonDocument>
#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUuid>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mostOffers = 50;

QList<QHostAddress> targetsIn(const Neighbourhood& neighbourhood) {
    if (!neighbourhood.only.isNull())
        return {neighbourhood.only};
    QList<QHostAddress> targets;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& entry : network.addressEntries())
            if (network.flags().testFlag(QNetworkInterface::IsUp) && !entry.broadcast().isNull())
                targets << entry.broadcast();
    return targets << QHostAddress::LocalHost;
}

} // namespace

Beacon::Beacon(const Neighbourhood& neighbourhood, const Offer& offer) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    const QByteArray datagram = encode({{"type", "quadrille"},
                                        {"version", protocolVersion},
                                        {"beacon", QUuid::createUuid().toString(QUuid::Id128)},
                                        {"name", offer.name},
                                        {"game", offer.game},
                                        {"rules", offer.rules},
                                        {"port", offer.endpoint.port}});
    const auto announce = [this, neighbourhood, datagram] {
        for (const QHostAddress& target : targetsIn(neighbourhood))
            socket_.writeDatagram(datagram, target, neighbourhood.port);
    };
    QObject::connect(&pulse_, &QTimer::timeout, &socket_, announce);
    pulse_.start(1s);
    announce();
}

Lookout::Lookout(const Neighbourhood& neighbourhood, QObject* parent) : QObject(parent) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.bind(neighbourhood.only.isNull() ? QHostAddress::AnyIPv4 : neighbourhood.only,
                 neighbourhood.port, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&socket_, &QUdpSocket::readyRead, this, &Lookout::read);
    connect(&sweep_, &QTimer::timeout, this, [this] {
        if (std::erase_if(heard_, [](const Heard& heard) { return heard.expiry.hasExpired(); }) > 0)
            emit changed();
    });
    sweep_.start(1s);
}

std::vector<Offer> Lookout::offers() const {
    std::vector<Offer> all(heard_.size());
    std::ranges::transform(heard_, all.begin(), &Heard::offer);
    return all;
}

// A table of another version is listed too: joining it says what is wrong.
void Lookout::read() {
    for (int count = 0; count < 100 && socket_.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram = socket_.receiveDatagram(longestMessage);
        const Message message = QJsonDocument::fromJson(datagram.data()).object();
        const int port = message["port"].toInt();
        if (message["type"] != "quadrille" || port < 1 || port > 0xffff)
            continue;
        const QString beacon = plainText(message["beacon"], 32);
        if (const auto known = std::ranges::find(heard_, beacon, &Heard::beacon);
            known != heard_.end()) {
            known->expiry.setRemainingTime(4s);
        } else if (heard_.size() < mostOffers) {
            heard_.push_back({{plainText(message["name"], longestName),
                               plainText(message["game"], longestName),
                               plainText(message["rules"], longestName),
                               {datagram.senderAddress().toString(), static_cast<quint16>(port)}},
                              beacon,
                              QDeadlineTimer(4s)});
            emit changed();
        }
    }
}

} // namespace quadrille::net
