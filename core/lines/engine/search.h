#pragma once

#include "core/game/strategy.h"
#include "core/lines/engine/score.h"
#include "core/lines/engine/search_limits.h"
#include "core/lines/engine/search_parameters.h"
#include "core/lines/engine/transposition_table.h"
#include "core/lines/rules.h"

namespace quadrille::lines::engine {

class Network;

struct Variation {
    /// It may stop short of the depth.
    std::vector<Cell> moves;
    /// For the side to move. A decisive one rests on every defence.
    int score = 0;
    /// In plies.
    int depth = 0;
};

struct SearchResult {
    /// The best first. There is at least one.
    std::vector<Variation> lines;
    std::int64_t nodes = 0;

    Cell move() const { return lines.front().moves.front(); }
    int score() const { return lines.front().score; }
};

struct SearchRequest {
    /// The nodes are those of each thread.
    SearchLimits limits;
    int threads = 1;
    /// Each move gets a seeded bonus of up to this score, so that near-equal moves take turns.
    int variety = 0;
    std::uint64_t seed = 0;
    /// How many of the best moves to give a line for.
    int lines = 1;
    /// If not empty, the only moves that it may choose. They must be legal.
    std::vector<Cell> rootMoves = {};
    /// Moves that it chooses only if it has no other.
    std::vector<Cell> excludedMoves = {};
    /// Whether a forced move is searched as deeply as any, for the sake of its score.
    bool needsScore = false;
    /// Whether it goes on to test a likely result against every defence.
    bool provesResult = true;
    /// Called on the thread that asked, after each depth, with that thread's nodes.
    std::function<void(const SearchResult&)> onDepth = {};
    /// For the whole program. The table takes up to half.
    std::size_t memory = defaultMemory;
    /// Null for the standard ones.
    const Network* network = nullptr;
    const SearchParameters* parameters = nullptr;
};

/// Searches the positions of a game, and keeps what it has found from one to the next. With one
/// thread and limits on nodes, the same requests in the same order give the same results on every
/// machine.
class Engine {
public:
    Engine() = default;
    /// A table that has to grow loses what it has, so this one starts with room for that many
    /// nodes.
    explicit Engine(std::int64_t longestSearch) : longestSearch_(longestSearch) {}

    /// The best moves that iterative deepening finds in an unfinished game.
    SearchResult search(const State& state, const SearchRequest& request);

private:
    std::int64_t longestSearch_ = 0;
    TranspositionTable table_;
    Rules rules_;
};

/// A search that owes nothing to earlier ones.
inline SearchResult search(const State& state, const SearchRequest& request) {
    return Engine().search(state, request);
}

} // namespace quadrille::lines::engine
