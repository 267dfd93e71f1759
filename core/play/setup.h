#pragma once

#include "core/base/record.h"

#include <array>

namespace quadrille {

enum class Starter : std::uint8_t { PlayerOne, PlayerTwo, InTurn };

/// How the user wants one game played.
struct Setup {
    /// Player 1 and player 2, whoever starts.
    std::array<Seat, 2> players;
    Starter starter = Starter::PlayerOne;
    OptionValues options;
    /// For the game's timed level.
    std::chrono::milliseconds thinkingTime = defaultThinkingTime;
    /// For the game's learning level.
    bool learns = true;

    static Setup defaultsFor(const GameKind& kind) {
        return {{Seat::human(), Seat::computer(kind.defaultLevel)},
                Starter::PlayerOne,
                *completeOptions(kind.options, {})};
    }

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace quadrille
