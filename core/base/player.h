#pragma once

#include "core/base/options.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace quadrille {

inline constexpr std::chrono::milliseconds defaultThinkingTime{1000};

/// What a computer player may spend on one move.
struct Budget {
    /// The thinking time of a game's timed level. For the others, a cap on top of their own limits.
    std::optional<std::chrono::milliseconds> time;
    int threads = 1;
};

struct Request {
    std::uint64_t seed = 0;
    Budget budget = {};
    /// Once this is set, the player returns a legal move at once.
    std::stop_token stop = {};
};

/// A computer player. It is asked only on its turn, by one thread at a time, and sees only a view.
template <class View, class Move>
using Player = std::function<Move(const View&, const Request&)>;

/// A level of difficulty. Each seat takes its own copy of the player.
template <class View, class Move>
struct Level {
    Choice choice;
    Player<View, Move> player;
};

} // namespace quadrille
