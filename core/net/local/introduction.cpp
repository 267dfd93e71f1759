#include "core/net/local/introduction.h"

#include <QtEndian>

namespace quadrille::net {

// The secret is nobody's, so no knock is ever sent, and none is accepted.
Introduction::Introduction(bool isHost) : channel_({isHost, randomKey()}) {}

bool Introduction::meet(const QByteArray& peerKey) {
    Channel::Keys keys = channel_.keys();
    keys.peerKey = peerKey;
    keys.isConfirmed = true;
    channel_ = Channel(keys);
    return hasPeer();
}

// Three syllables, which French and English read alike enough: one word in 343,000.
QString Introduction::checkWord() const {
    constexpr std::string_view consonants = "BDFJKLMNPRSTVZ";
    constexpr std::string_view vowels = "AEIOU";
    const Channel::Keys& keys = channel_.keys();
    auto number = qFromBigEndian<quint64>(
        hashOf(keys.isHost ? publicKey() + keys.peerKey : keys.peerKey + publicKey()).constData());
    QString word;
    for (const std::string_view letters :
         {consonants, vowels, consonants, vowels, consonants, vowels}) {
        word += QChar::fromLatin1(letters[number % letters.size()]);
        number /= letters.size();
    }
    return word;
}

std::optional<QString> Introduction::open(const QByteArray& envelope) {
    const auto opened = channel_.open(envelope);
    return opened ? std::optional(QString::fromUtf8(opened->text).trimmed()) : std::nullopt;
}

} // namespace quadrille::net
