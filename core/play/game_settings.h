#pragma once

#include "core/game/match.h"
#include "core/play/engines/engine_program.h"

#include <algorithm>
#include <array>

namespace quadrille {

/// In turn, the start passes on after each finished game.
enum class Starter : std::uint8_t { PlayerOne, PlayerTwo, InTurn };

/// An advantage for one of two people at the same screen.
struct Handicap {
    enum class Kind : std::uint8_t { Hints, HeadStart };

    Kind kind;
    /// 0 for player 1.
    std::size_t player;

    friend bool operator==(const Handicap&, const Handicap&) = default;
};

/// How the user wants one game played.
struct GameSettings {
    /// Player 1 and player 2, whoever starts.
    std::array<PlayerInfo, 2> players;
    Starter starter = Starter::InTurn;
    OptionValues options;
    /// For the game's timed level, and for outside engines.
    std::chrono::milliseconds thinkingTime = defaultThinkingTime;
    /// For the game's learning level.
    bool learns = true;
    /// Those that the user has added, each with a name of its own.
    std::vector<EngineProgram> engines = {};
    /// The values of the window's display options for this game. They are no part of its rules.
    OptionValues display = {};
    MatchTerms terms = {};
    /// "Match me": between games, the level is set from the human's results.
    bool matchesPlayer = false;
    std::optional<Handicap> handicap = {};

    bool seatsTwoPeople() const { return std::ranges::all_of(players, &PlayerInfo::isHuman); }
    /// It waits while a computer is seated.
    std::optional<Handicap> handicapInUse() const {
        return seatsTwoPeople() ? handicap : std::nullopt;
    }

    /// Null if the player is none of those engines.
    const EngineProgram* programOf(const PlayerInfo& player) const {
        const auto found =
            std::ranges::find(engines, QString::fromStdString(player.name), &EngineProgram::name);
        return player.isEngine() && found != engines.end() ? &*found : nullptr;
    }

    /// The index of the player who is, or would be, the human against a computer.
    static std::size_t humanIndex(const std::array<PlayerInfo, 2>& players) {
        return !players[0].isHuman() && players[1].isHuman() ? 1 : 0;
    }

    static GameSettings defaultsFor(const GameKind& kind) {
        return {{PlayerInfo::human(), PlayerInfo::computer(kind.defaultLevel)},
                Starter::InTurn,
                *completeOptions(kind.options, {})};
    }

    friend bool operator==(const GameSettings&, const GameSettings&) = default;
};

} // namespace quadrille
