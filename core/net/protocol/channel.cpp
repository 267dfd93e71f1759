#include "core/net/protocol/channel.h"

#include <QList>

namespace quadrille::net {
namespace {

constexpr qsizetype prefixBytes = 2;
constexpr qsizetype knockBytes = keyBytes + encryptionOverhead;
constexpr qsizetype paddingBlock = 64;

QByteArray prefixOf(bool hasKnock) {
    return QByteArray(1, protocolVersion) + static_cast<char>(hasKnock);
}

/// The parts of an envelope. The header is the prefix and the knock.
struct EnvelopeParts {
    QByteArray header;
    QByteArray knock;
    QByteArray body;
};

std::optional<EnvelopeParts> partsOf(const QByteArray& envelope) {
    const bool hasKnock = envelope.startsWith(prefixOf(true));
    if (envelope.size() > maxEnvelopeBytes || (!hasKnock && !envelope.startsWith(prefixOf(false))))
        return std::nullopt;
    const QByteArray header = envelope.left(prefixBytes + (hasKnock ? knockBytes : 0));
    if (hasKnock && header.size() < prefixBytes + knockBytes)
        return std::nullopt;
    return EnvelopeParts{header, header.mid(prefixBytes), envelope.mid(header.size())};
}

std::optional<QByteArray> openBody(const EnvelopeParts& parts, const QByteArray& sessionKey) {
    return decrypt(deriveKey(sessionKey, KeyPurpose::Letters), parts.body, parts.header);
}

} // namespace

Channel::Channel(Keys keys)
    : keys_(std::move(keys)), publicKey_(publicKeyOf(keys_.seed)),
      session_(exchangeKeys(keys_.isHost, keys_.seed, keys_.peerKey)) {}

QByteArray Channel::knockKey(bool isHost) const {
    return deriveKey(keys_.secret, isHost ? KeyPurpose::HostKnock : KeyPurpose::GuestKnock);
}

QByteArray Channel::seal(QByteArray text) const {
    if (keys_.isHost && !session_)
        return {};
    QByteArray header = prefixOf(!keys_.isConfirmed);
    if (!keys_.isConfirmed)
        header += encrypt(knockKey(keys_.isHost), publicKey_, prefixOf(true));
    if (!session_)
        return header;
    text += QByteArray(paddingBlock - text.size() % paddingBlock, ' ');
    return header + encrypt(deriveKey(session_->sending, KeyPurpose::Letters), text, header);
}

std::optional<Channel::Opened> Channel::open(const QByteArray& envelope) {
    const auto parts = partsOf(envelope);
    if (!parts)
        return std::nullopt;
    const bool hasKnock = !parts->knock.isEmpty();
    const auto sender =
        hasKnock ? decrypt(knockKey(!keys_.isHost), parts->knock, prefixOf(true)) : keys_.peerKey;
    if (!sender)
        return std::nullopt;
    const auto session =
        *sender == keys_.peerKey ? session_ : exchangeKeys(keys_.isHost, keys_.seed, *sender);
    if (!session)
        return std::nullopt;
    const bool isKnockAlone = hasKnock && parts->body.isEmpty();
    const auto text = isKnockAlone ? QByteArray() : openBody(*parts, session->receiving);
    if (!text)
        return std::nullopt;

    const Keys keys{keys_.isHost, keys_.secret, keys_.seed, *sender,
                    keys_.isConfirmed || !isKnockAlone};
    if (session_ && *sender != keys_.peerKey)
        return keys_.isHost ? std::optional(Opened{*text, true, keys}) : std::nullopt;
    keys_ = keys;
    session_ = session;
    return Opened{*text, hasKnock};
}

bool Channel::isOwn(const QByteArray& envelope) const {
    const auto parts = partsOf(envelope);
    return parts && session_ && openBody(*parts, session_->sending);
}

// The host cannot know the guest's own mailbox before it has heard the knock.
QByteArray Channel::outbox() const {
    return deriveKey(session_ && keys_.isConfirmed ? session_->sending : keys_.secret,
                     KeyPurpose::Mailbox);
}

QList<QByteArray> Channel::inboxes() const {
    QList<QByteArray> all;
    if (keys_.isHost)
        all << deriveKey(keys_.secret, KeyPurpose::Mailbox);
    if (session_)
        all << deriveKey(session_->receiving, KeyPurpose::Mailbox);
    return all;
}

} // namespace quadrille::net
