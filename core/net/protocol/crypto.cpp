#include "core/net/protocol/crypto.h"

#include "core/net/protocol/bytes.h"

#include <sodium.h>

namespace quadrille::net {
namespace {

constexpr qsizetype nonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
static_assert(encryptionOverhead == nonceBytes + crypto_aead_xchacha20poly1305_ietf_ABYTES);
static_assert(keyBytes == crypto_kdf_KEYBYTES);
static_assert(keyBytes == crypto_kx_SEEDBYTES);

void startSodium() {
    static const int status = sodium_init();
    if (status < 0)
        qFatal("libsodium could not be started.");
}

/// Each function here gets its output's room from this one, which starts the library.
QByteArray outputBuffer(qsizetype size = keyBytes) {
    startSodium();
    return {size, '\0'};
}

struct KeyPair {
    explicit KeyPair(const QByteArray& seed) {
        crypto_kx_seed_keypair(bytesOf(publicKey), bytesOf(secretKey), bytesOf(seed));
    }

    QByteArray publicKey = outputBuffer();
    QByteArray secretKey = outputBuffer();
};

} // namespace

QByteArray randomKey() {
    QByteArray key = outputBuffer();
    randombytes_buf(key.data(), keyBytes);
    return key;
}

QByteArray hashOf(const QByteArray& bytes) {
    QByteArray hash = outputBuffer();
    crypto_generichash(bytesOf(hash), keyBytes, bytesOf(bytes), bytes.size(), nullptr, 0);
    return hash;
}

QByteArray deriveKey(const QByteArray& key, KeyPurpose purpose) {
    QByteArray derived = outputBuffer();
    crypto_kdf_derive_from_key(bytesOf(derived), keyBytes, static_cast<std::uint64_t>(purpose),
                               "Quadrill", bytesOf(key));
    return derived;
}

QByteArray publicKeyOf(const QByteArray& seed) {
    return KeyPair(seed).publicKey;
}

std::optional<SessionKeys> exchangeKeys(bool isHost, const QByteArray& seed,
                                        const QByteArray& peerKey) {
    const KeyPair own(seed);
    SessionKeys keys;
    const auto exchange = isHost ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    if (peerKey.size() != keyBytes ||
        exchange(bytesOf(keys.receiving), bytesOf(keys.sending), bytesOf(own.publicKey),
                 bytesOf(own.secretKey), bytesOf(peerKey)) != 0)
        return std::nullopt;
    return keys;
}

QByteArray encrypt(const QByteArray& key, const QByteArray& plain, const QByteArray& header) {
    QByteArray sealed = outputBuffer(plain.size() + encryptionOverhead);
    unsigned char* nonce = bytesOf(sealed);
    randombytes_buf(nonce, nonceBytes);
    crypto_aead_xchacha20poly1305_ietf_encrypt(nonce + nonceBytes, nullptr, bytesOf(plain),
                                               plain.size(), bytesOf(header), header.size(),
                                               nullptr, nonce, bytesOf(key));
    return sealed;
}

std::optional<QByteArray> decrypt(const QByteArray& key, const QByteArray& sealed,
                                  const QByteArray& header) {
    if (sealed.size() < encryptionOverhead)
        return std::nullopt;
    QByteArray plain = outputBuffer(sealed.size() - encryptionOverhead);
    const unsigned char* nonce = bytesOf(sealed);
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(
            bytesOf(plain), nullptr, nullptr, nonce + nonceBytes, sealed.size() - nonceBytes,
            bytesOf(header), header.size(), nonce, bytesOf(key)) != 0)
        return std::nullopt;
    return plain;
}

} // namespace quadrille::net
