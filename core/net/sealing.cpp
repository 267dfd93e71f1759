#include "core/net/sealing.h"

#include "core/base/strings.h"
#include "core/net/protocol/crypto.h"

#include <QCryptographicHash>

namespace quadrille::net {

QString randomSalt() {
    return randomKey().toHex();
}

bool isSeal(const QString& text) {
    return text.size() == 64 && QByteArray::fromHex(text.toLatin1()).toHex() == text.toLatin1();
}

QString sealOf(Seat seat, const QString& salt, const std::string& move) {
    const QByteArray text = (seat == Seat::First ? "first " : "second ") + salt.toUtf8() + ' ' +
                            QByteArray::fromStdString(move);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

std::optional<NodeId> secretNodeOf(const GameTree& tree, Seat seat) {
    for (const NodeId id : tree.playedLine())
        if (const Node& node = tree.node(id);
            tree.positionBefore(id)->isSecretPhase() && node.seat == seat && !node.termination)
            return id;
    return std::nullopt;
}

Result<GameTree> SealedSecrets::unseal(const GameTree& tree, Seat peer, const QString& salt,
                                       const std::string& move) const {
    const SecretTexts& texts = *tree.kind().secrets;
    if (sealOf(peer, salt, move) != peersSeal)
        return texts.changed;
    if (equalsIgnoringCase(trimmed(move), sealedMove))
        return texts.notShown;
    auto open = tree.rewritten([&](const std::string& known) {
        return known == sealedMove ? move : std::string(splitOnce(known, '=').first);
    });
    for (std::uint32_t index = 0; open && index < tree.size(); ++index) {
        const auto [question, answer] = splitOnce(tree.node(NodeId{index}).move, '=');
        if (!answer.empty() && open->positionAt(NodeId{index})->answer(peer) != answer)
            return texts.falseAnswer.with(question);
    }
    return open;
}

} // namespace quadrille::net
