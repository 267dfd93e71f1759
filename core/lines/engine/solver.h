#pragma once

#include "core/lines/engine/search.h"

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

/// Nothing unless the search has proved a win.
inline std::optional<ForcedWin> forcedWinIn(const SearchResult& found) {
    return isWin(found.score()) ? std::optional(ForcedWin{movesToEnd(found.score()), found.move()})
                                : std::nullopt;
}

} // namespace quadrille::lines::engine
