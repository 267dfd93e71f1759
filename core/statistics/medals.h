#pragma once

#include "core/library/game_summary.h"

namespace quadrille {

/// Silver is for beating a level without help, or holding an unbeatable one to a draw. Gold is for
/// doing that handsomely.
enum class Medal : std::uint8_t { None, Silver, Gold };

/// One person's best in one game.
class Medals {
public:
    Medals() = default;
    /// The game with the id `without` is passed over.
    Medals(std::span<const GameSummary> games, const GameKind& kind, const std::string& profile,
           const std::string& without = {});

    Medal against(const std::string& level) const {
        return byLevel_.contains(level) ? byLevel_.at(level) : Medal::None;
    }

    friend bool operator==(const Medals&, const Medals&) = default;

private:
    std::map<std::string, Medal> byLevel_;
};

using MedalSource = std::function<Medals(const GameKind&)>;

} // namespace quadrille
