#pragma once

#include "core/library/library.h"

namespace quadrille::library {

struct ExploredMove {
    Cell move;
    int games = 0;
    PerColour<int> wins = {};
};

struct Exploration {
    /// The commonest first. Moves that the position's own symmetry makes alike count as one, which
    /// is given the way that it was most often played.
    std::vector<ExploredMove> moves;
    /// All that reach the position, in rising order.
    std::vector<GameId> games;
    /// It holds their entries.
    SnapshotPtr snapshot;
};

/// The rule sets whose games count in the explorer of that one.
std::vector<std::string> explorerRules(const GameKind& kind, const std::string& rules);

/// What was played from a position, with the moves turned as that position is.
Result<Exploration> explore(Library& library, const PositionKey& key, const Filter& filter,
                            const std::stop_token& stop = {});

} // namespace quadrille::library
