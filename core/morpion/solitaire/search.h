#pragma once

#include "core/morpion/solitaire/sheet.h"

#include <chrono>
#include <limits>
#include <stop_token>

namespace quadrille::morpion::solitaire {

/// The search ends at the first of these, but always finishes one game.
struct Effort {
    std::int64_t games = std::numeric_limits<std::int64_t>::max();
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    std::stop_token stop = {};
};

/// The longest finished game that it finds from that sheet, with the sheet's own moves first. It
/// uses Christopher Rosin's nested rollout policy adaptation.
Moves longestGame(const Sheet& sheet, const Effort& effort, std::uint64_t seed);

} // namespace quadrille::morpion::solitaire
