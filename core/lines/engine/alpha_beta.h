#pragma once

#include "core/lines/engine/busy_moves.h"
#include "core/lines/engine/evaluator.h"
#include "core/lines/engine/search_limits.h"
#include "core/lines/engine/transposition_table.h"

#include <span>

namespace quadrille::lines::engine {

inline constexpr int maxPly = 80;
/// A win scores this, less its distance in plies. The search prunes, so such a score is no proof.
inline constexpr int winScore = 30'000;

constexpr bool isDecisive(int score) {
    return score > winScore / 2 || score < -winScore / 2;
}

struct RootMove {
    Point point;
    /// Added to its score when moves are compared.
    int bonus;
};

struct Iteration {
    Point move = noPoint;
    int score = 0;
    int depth = 0;
};

/// One thread's principal-variation search. It allocates nothing once it is built.
class AlphaBeta {
public:
    /// `busyMoves` is null for a thread that searches alone.
    AlphaBeta(const State& state, const Network& network, TranspositionTable& table,
              BusyMoves* busyMoves, SearchLimits limits);

    /// The moves worth trying at the root, the likeliest first.
    MoveList candidates();
    /// Deepens until the limits are reached or the result is settled. `moves` is reordered.
    Iteration iterativeDeepening(std::span<RootMove> moves);
    std::int64_t nodes() const { return counter_.nodes(); }

private:
    struct SearchNode;

    void searchRoot(std::span<RootMove> moves, int depth, Iteration& best);
    int search(int depth, int alpha, int beta, int ply);
    int searchLeaf(int beta, int ply);
    std::optional<int> pruneBeforeMoves(const SearchNode& node);
    bool failsHighAfterNullMove(const SearchNode& node);
    void searchMoves(SearchNode& node, Point threat, Point tableMove);
    void tryMove(SearchNode& node, Point move, int reduction);
    bool tryUnlessBusy(SearchNode& node, Point move, int reduction);
    PointSet relevantMoves() const;

    Board board_;
    Evaluator evaluator_;
    TranspositionTable& table_;
    BusyMoves* busyMoves_;
    NodeCounter counter_;
    /// The killer move of each ply: the last to cause a cutoff there.
    std::array<Point, maxPly> killers_{};
};

} // namespace quadrille::lines::engine
