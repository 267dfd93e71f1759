#pragma once

#include <QByteArray>

#include <optional>

// libsodium's constructions over QByteArray. Every key, seed and hash has `keyBytes` bytes.
namespace quadrille::net {

inline constexpr qsizetype keyBytes = 32;
/// What `encrypt` adds: a nonce and a tag.
inline constexpr qsizetype encryptionOverhead = 40;

/// One key never serves two of these. The numbers are part of the protocol.
enum class KeyPurpose : std::uint8_t { Letters = 1, Mailbox = 2, HostKnock = 3, GuestKnock = 4 };

struct SessionKeys {
    QByteArray receiving = QByteArray(keyBytes, 0);
    QByteArray sending = QByteArray(keyBytes, 0);
};

QByteArray randomKey();
QByteArray hashOf(const QByteArray& bytes);
QByteArray deriveKey(const QByteArray& key, KeyPurpose purpose);

/// Of the key pair that the seed stands for.
QByteArray publicKeyOf(const QByteArray& seed);
/// Nothing if the peer's is no usable public key.
std::optional<SessionKeys> exchangeKeys(bool isHost, const QByteArray& seed,
                                        const QByteArray& peerKey);

/// `header` is authenticated, and is no part of the result.
QByteArray encrypt(const QByteArray& key, const QByteArray& plain, const QByteArray& header);
std::optional<QByteArray> decrypt(const QByteArray& key, const QByteArray& sealed,
                                  const QByteArray& header);

} // namespace quadrille::net
