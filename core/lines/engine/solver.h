#pragma once

#include "core/lines/engine/search_limits.h"
#include "core/lines/rules.h"

namespace quadrille::lines::engine {

struct ForcedWin {
    /// The winner's moves, the winning one included, against the longest defence.
    int moves = 0;
    Cell first;
};

/// The shortest forced win for the side to move that could be proved within the limits.
///
/// A win is proved against every legal defence, however far away. Nothing is claimed the other way:
/// the attacker does not try every move, so a win can be missed, or be shorter than the one found.
std::optional<ForcedWin> solve(const State& state, const SearchLimits& limits);

/// The same for the side that has just moved. `first` is then the defence that lasts longest, and
/// `moves` counts the winner's moves after it.
std::optional<ForcedWin> proveLoss(const State& state, const SearchLimits& limits);

struct Refutation {
    Cell defence;
    /// Its `moves` are 0 if the defence loses on the spot.
    ForcedWin win;
};

/// What `proveLoss` rests on: every legal move with its answer, the longest first. Empty without a
/// proof.
std::vector<Refutation> refuteEveryMove(const State& state, const SearchLimits& limits);

} // namespace quadrille::lines::engine
