#pragma once

#include "core/game/repertoire.h"
#include "core/library/explorer.h"

namespace quadrille::library {

/// A move of the library's games that a repertoire does not have.
struct Departure {
    /// The position in which it was played. The move is turned as that is.
    NodeId node;
    ExploredMove played;
};

struct Departures {
    /// The commonest come first.
    std::vector<Departure> moves;
    /// Whether any game reaches the repertoire at all.
    bool hasGames = false;
};

/// The moves of the filter's player or, without one, of the repertoire's opponent.
Result<Departures> findDepartures(Library& library, const Repertoire& repertoire, Filter filter,
                                  const std::stop_token& stop = {});

} // namespace quadrille::library
