#include "core/net/invitation.h"

#include "core/net/protocol/channel.h"
#include "core/net/protocol/link.h"
#include "core/net/protocol/plain_text.h"
#include "core/net/relay/relay_address.h"

#include <QCborArray>
#include <QCborMap>

namespace quadrille::net {
namespace {

constexpr qsizetype maxInvitationBytes = 4096;

} // namespace

QByteArray Invitation::encode() const {
    const QCborArray fields{secret,
                            hostKey,
                            hostName,
                            QCborMap::fromJsonObject(setup.toJson()),
                            QUrl::toStringList(relays).join(' '),
                            formatEndpoints(addresses).join(' ')};
    return protocolVersion + fields.toCborValue().toCbor();
}

Result<Invitation> Invitation::decode(const QByteArray& bytes) {
    const Text damaged = phrase("Network", "The invitation is damaged. Ask for another.");
    if (bytes.size() > maxInvitationBytes || !bytes.startsWith(protocolVersion))
        return damaged;
    const QCborArray fields = QCborValue::fromCbor(bytes.mid(1)).toArray();
    const auto setup = GameSetup::fromJson(fields.at(3).toMap().toJsonObject());
    const auto relays = parseRelays(fields.at(4).toString());
    if (!setup || !relays)
        return setup ? relays.error() : damaged;
    const Invitation invitation{
        fields.at(0).toByteArray(),
        fields.at(1).toByteArray(),
        plainText(fields.at(2).toString(), maxNameLength),
        *setup,
        *relays,
        parseEndpoints(fields.at(5).toString().split(' ', Qt::SkipEmptyParts))};
    if (invitation.secret.size() != keyBytes ||
        !exchangeKeys(false, randomKey(), invitation.hostKey) ||
        invitation.addresses.size() > maxAddresses ||
        !std::ranges::all_of(invitation.addresses, &Endpoint::isLocal))
        return damaged;
    return invitation;
}

Result<Invitation> Invitation::find(const QString& text) {
    if (!Link::isIn(Link::Kind::Invitation, text) && Link::isIn(text))
        return phrase("Network", "That is a move, and no invitation.");
    const auto contents = Link::findAll(Link::Kind::Invitation, text);
    return contents ? decode(contents->back()) : contents.error();
}

} // namespace quadrille::net
