#include "core/net/relay/nostr_event.h"

#include "core/net/protocol/bytes.h"
#include "core/net/protocol/crypto.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <chrono>
#include <memory>
#include <secp256k1_schnorrsig.h>

namespace quadrille::net {
namespace {

constexpr qsizetype signatureBytes = 64;
/// Relays are asked to delete an event after this. Each start of the program posts it anew.
constexpr std::chrono::seconds eventLifetime = std::chrono::days(60);
/// Relays refuse an event that is dated much further ahead.
constexpr std::chrono::seconds longestLead = std::chrono::minutes(10);

const secp256k1_context* curve() {
    static const std::unique_ptr<secp256k1_context, void (*)(secp256k1_context*)> context(
        secp256k1_context_create(SECP256K1_CONTEXT_NONE), secp256k1_context_destroy);
    return context.get();
}

// A derived key is out of the curve's range once in 2^128 times.
secp256k1_keypair signingKeyOf(const QByteArray& secretKey) {
    secp256k1_keypair pair{};
    if (secp256k1_keypair_create(curve(), &pair, bytesOf(secretKey)) == 0)
        qFatal("A mailbox's key is not on the curve.");
    return pair;
}

QString authorOfPair(const secp256k1_keypair& pair) {
    secp256k1_xonly_pubkey key{};
    QByteArray bytes(keyBytes, 0);
    std::ignore = secp256k1_keypair_xonly_pub(curve(), &key, nullptr, &pair);
    secp256k1_xonly_pubkey_serialize(curve(), bytesOf(bytes), &key);
    return bytes.toHex();
}

QByteArray digestOf(const QJsonObject& json) {
    const QJsonArray fields{
        0, json["pubkey"], json["created_at"], json["kind"], json["tags"], json["content"]};
    return QCryptographicHash::hash(QJsonDocument(fields).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha256);
}

} // namespace

NostrEvent NostrEvent::sign(const QByteArray& secretKey, const QString& label,
                            const QByteArray& content, qint64 time) {
    const secp256k1_keypair pair = signingKeyOf(secretKey);
    const QJsonArray tags{QJsonArray{"d", label},
                          QJsonArray{"expiration", QString::number(time + eventLifetime.count())}};
    QJsonObject json{{"pubkey", authorOfPair(pair)},
                     {"created_at", time},
                     {"kind", kind},
                     {"tags", tags},
                     {"content", QString(content.toBase64())}};
    const QByteArray digest = digestOf(json);
    QByteArray signature(signatureBytes, 0);
    secp256k1_schnorrsig_sign32(curve(), bytesOf(signature), bytesOf(digest), &pair,
                                bytesOf(randomKey()));
    json["id"] = QString(digest.toHex());
    json["sig"] = QString(signature.toHex());
    return NostrEvent(json);
}

std::optional<NostrEvent> NostrEvent::verify(const QJsonObject& json) {
    const QByteArray author = QByteArray::fromHex(json["pubkey"].toString().toLatin1());
    const QByteArray signature = QByteArray::fromHex(json["sig"].toString().toLatin1());
    const QByteArray digest = digestOf(json);
    secp256k1_xonly_pubkey key{};
    if (json["kind"] != kind || json["id"] != QString(digest.toHex()) ||
        author.size() != keyBytes || signature.size() != signatureBytes ||
        secp256k1_xonly_pubkey_parse(curve(), &key, bytesOf(author)) == 0 ||
        secp256k1_schnorrsig_verify(curve(), bytesOf(signature), bytesOf(digest), digest.size(),
                                    &key) == 0)
        return std::nullopt;
    return NostrEvent(json);
}

QString NostrEvent::authorOf(const QByteArray& secretKey) {
    return authorOfPair(signingKeyOf(secretKey));
}

// A date far ahead comes from a clock that has since been put right.
qint64 NostrEvent::timeAfter(qint64 previous, qint64 now) {
    return previous > now + longestLead.count() ? now : std::max(now, previous + 1);
}

QByteArray NostrEvent::content() const {
    return QByteArray::fromBase64(json_["content"].toString().toLatin1());
}

} // namespace quadrille::net
