#pragma once

#include "core/game/options.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace quadrille {

inline constexpr std::chrono::milliseconds defaultThinkingTime{1000};
inline constexpr std::size_t defaultMemory = std::size_t{128} << 20U;

/// What a computer player may spend on one move.
struct Budget {
    /// The thinking time of a game's timed level. For the others, a cap on top of their own limits.
    std::optional<std::chrono::milliseconds> time;
    int threads = 1;
    /// What is left on the player's clock for the rest of the game, if it has one.
    std::optional<std::chrono::milliseconds> clock = {};
    /// In bytes, for the whole program.
    std::size_t memory = defaultMemory;
};

/// What an opponent's earlier games showed, oldest first, each as `Learning::observe` gives it.
using Observations = std::shared_ptr<const std::vector<std::string>>;

inline constexpr std::size_t maxObservations = 100;

/// The same with one more, and without the oldest if there are too many.
inline Observations withObservation(const Observations& observations, std::string observation) {
    auto all = observations ? *observations : std::vector<std::string>();
    if (all.size() >= maxObservations)
        all.erase(all.begin());
    all.push_back(std::move(observation));
    return std::make_shared<const std::vector<std::string>>(std::move(all));
}

struct MoveRequest {
    std::uint64_t seed = 0;
    Budget budget = {};
    /// Once this is set, the strategy returns a legal move at once.
    std::stop_token stop = {};
    /// Null unless the level is to learn.
    Observations observations = {};
};

/// How a level chooses its move. It is asked only on its turn, by one thread at a time, and sees
/// only a view.
template <class View, class Move>
using Strategy = std::function<Move(const View&, const MoveRequest&)>;

/// A level of difficulty. Each seat takes its own copy of the strategy, which may remember its work
/// from one move to the next.
template <class View, class Move>
struct Level {
    Choice choice;
    Strategy<View, Move> strategy;
};

} // namespace quadrille
