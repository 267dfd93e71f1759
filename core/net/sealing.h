#pragma once

#include "core/game/game_tree.h"

#include <QString>

// A commitment scheme for secret moves. The peer gets a salted hash first, the seal, and the move
// only at the end of the game.
namespace quadrille::net {

QString randomSalt();
bool isSeal(const QString& text);

/// The seat is hashed too, so that nobody can hand the other's seal back as their own.
QString sealOf(Seat seat, const QString& salt, const std::string& move);

/// The node of that seat's secret move in the game as played, if it has made one.
std::optional<NodeId> secretNodeOf(const GameTree& tree, Seat seat);

/// One side's part in the scheme, for one game.
struct SealedSecrets {
    QString ownSalt = randomSalt();
    QString peersSeal = {};
    bool hasShownOwn = false;

    /// The same tree with the peer's move in the open. It fails unless that move is the one that
    /// was sealed, is legal, and fits every answer that the peer gave.
    Result<GameTree> unseal(const GameTree& tree, Seat peer, const QString& salt,
                            const std::string& move) const;
};

} // namespace quadrille::net
