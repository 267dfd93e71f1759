#pragma once

#include "core/lines/engine/allowance.h"
#include "core/lines/engine/claims.h"
#include "core/lines/engine/evaluator.h"
#include "core/lines/engine/transposition_table.h"

#include <span>

namespace quadrille::lines::engine {

inline constexpr int deepestPly = 80;
/// Less the plies to the win. The search prunes, so such a score is a strong belief, not a proof.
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
    /// `claims` is null for a thread that searches alone.
    AlphaBeta(const State& state, const Network& network, TranspositionTable& table, Claims* claims,
              Limits limits);

    /// The moves worth trying at the root, the likeliest first.
    MoveList candidates();
    /// Deepens until the limits are reached or the result is settled. `moves` is reordered.
    Iteration deepen(std::span<RootMove> moves);
    std::int64_t nodes() const { return allowance_.nodes(); }

private:
    struct Node;

    void searchRoot(std::span<RootMove> moves, int depth, Iteration& best);
    int search(int depth, int alpha, int beta, int ply);
    int searchLeaf(int beta, int ply);
    std::optional<int> cutWithoutMoving(const Node& node);
    void searchMoves(Node& node, Point threat, Point remembered);
    void tryMove(Node& node, Point move, int reduction);
    bool tryUnlessClaimed(Node& node, Point move, int reduction);
    PointSet sensibleMoves() const;

    Board board_;
    Evaluator evaluator_;
    TranspositionTable& table_;
    Claims* claims_;
    Allowance allowance_;
    /// The move that last refuted a line at each ply.
    std::array<Point, deepestPly> killers_{};
};

} // namespace quadrille::lines::engine
