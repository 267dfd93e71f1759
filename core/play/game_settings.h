#pragma once

#include "core/game/record.h"

#include <array>

namespace quadrille {

enum class Starter : std::uint8_t { PlayerOne, PlayerTwo, InTurn };

/// How the user wants one game played.
struct GameSettings {
    /// Player 1 and player 2, whoever starts.
    std::array<PlayerInfo, 2> players;
    Starter starter = Starter::PlayerOne;
    OptionValues options;
    /// For the game's timed level.
    std::chrono::milliseconds thinkingTime = defaultThinkingTime;
    /// For the game's learning level.
    bool learns = true;

    static GameSettings defaultsFor(const GameKind& kind) {
        return {{PlayerInfo::human(), PlayerInfo::computer(kind.defaultLevel)},
                Starter::PlayerOne,
                *completeOptions(kind.options, {})};
    }

    friend bool operator==(const GameSettings&, const GameSettings&) = default;
};

} // namespace quadrille
