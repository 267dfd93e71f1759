#pragma once

#include "core/play/player.h"

namespace quadrille::net {

/// The person on the other machine.
class RemotePlayer : public Player {
public:
    /// Only while the player is to move. A refused move changes nothing.
    Status receive(std::string_view move, std::optional<std::chrono::milliseconds> time = {}) {
        return answerIfLegal(move, time);
    }
};

} // namespace quadrille::net
