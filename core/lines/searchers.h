#pragma once

#include "core/base/per_copy.h"
#include "core/game/strategy.h"
#include "core/lines/engine/search.h"
#include "core/lines/rules.h"

// The levels that use the engine.

namespace quadrille::lines {

/// Limited by nodes and not by time, so that it plays alike on every machine.
struct Searcher {
    std::int64_t nodes;
    /// The chance, at every move, of thinking as if the opponent's last stone were not there. It
    /// never overlooks a win in one, for either side.
    double overlooks;
    /// How much worse than the best a move may be; see SearchRequest.
    int variety;

    Cell operator()(const State& state, const MoveRequest& request) const;
};

/// Uses all the time and the threads of its budget, and keeps its engine from move to move.
class Master {
public:
    Cell operator()(const State& state, const MoveRequest& request) const;

private:
    PerCopy<engine::Engine> engine_;
};

} // namespace quadrille::lines
