#pragma once

#include "core/net/message.h"
#include "core/net/sealing.h"
#include "core/play/player.h"

namespace quadrille::net {

inline Text outOfTurn() {
    return phrase("Network", "It acted out of turn.");
}

/// The person on the other machine.
class RemotePlayer : public Player {
public:
    explicit RemotePlayer(SealedSecrets& secrets) : secrets_(secrets) {}

    /// Takes the move of a "move" event, which is a seal in the secret phase. A refused move
    /// changes nothing.
    Status receive(const QString& move, std::optional<std::chrono::milliseconds> time) {
        if (!isToMove())
            return outOfTurn();
        if (!position().isSecretPhase())
            return answerIfLegal(move.toStdString(), time);
        if (!isKey(move))
            return malformed();
        secrets_.peersSeal = move;
        return answerIfLegal(sealedMove);
    }

private:
    SealedSecrets& secrets_;
};

} // namespace quadrille::net
