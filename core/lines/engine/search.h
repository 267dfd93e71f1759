#pragma once

#include "core/lines/engine/network.h"
#include "core/lines/engine/search_limits.h"
#include "core/lines/rules.h"

namespace quadrille::lines::engine {

struct SearchRequest {
    /// The nodes are those of each thread.
    SearchLimits limits;
    int threads = 1;
    /// Each move gets a seeded bonus of up to this score, so that near-equal moves take turns.
    int variety = 0;
    std::uint64_t seed = 0;
    /// Null for the standard one.
    const Network* network = nullptr;
};

struct SearchResult {
    Cell move;
    /// For the side to move.
    int score = 0;
    int depth = 0;
    std::int64_t nodes = 0;
};

/// The best move that iterative deepening finds in an unfinished game. With one thread and a limit
/// on nodes, the same request gives the same result on every machine.
SearchResult search(const State& state, const SearchRequest& request);

} // namespace quadrille::lines::engine
