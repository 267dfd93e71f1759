#pragma once

#include "core/morpion/ultimate/engine/network.h"

#include <span>

namespace quadrille::ultimate::engine {

struct RankedMove {
    Move move;
    int priority;
};

/// The legal moves, with room for any position's.
struct MoveList {
    std::array<RankedMove, moveCount> moves;
    int size = 0;

    std::span<RankedMove> all() { return std::span(moves).first(size); }
};

/// Runs the network along a line of play. Only what has changed since the position two plies up is
/// added to the first layer.
class Evaluator {
public:
    /// The network must outlive it.
    explicit Evaluator(const Network& network);

    /// Any position may be evaluated at ply 0 or 1. At a later ply, the last one at `ply - 2` must
    /// have had the same side to move.
    int evaluate(const Board& board, int ply);
    /// For the position that was evaluated last. The likeliest comes first.
    void rankMoves(const Board& board, MoveList& list) const;

private:
    struct Accumulator {
        Network::Row sums;
        /// As the side to move sees them.
        std::array<std::uint64_t, 9> grids;
    };

    const Network& network_;
    /// The first two are empty, and the others are by ply.
    std::vector<Accumulator> stack_;
    Network::Features features_{};
};

} // namespace quadrille::ultimate::engine
