#pragma once

#include "core/lines/engine/busy_moves.h"
#include "core/lines/engine/evaluator.h"
#include "core/lines/engine/history.h"
#include "core/lines/engine/search_limits.h"
#include "core/lines/engine/search_parameters.h"
#include "core/lines/engine/transposition_table.h"

#include <span>

namespace quadrille::lines::engine {

/// What all the threads of a search use.
struct SearchContext {
    const Network& network;
    const SearchParameters& parameters;
    TranspositionTable& table;
    /// Null for a thread that searches alone.
    BusyMoves* busyMoves;
};

struct RootMove {
    Point point;
    /// How much less likely to be the best it seemed than the first.
    int priorityGap = 0;
    /// Added to its score when moves are compared.
    int bonus = 0;
    /// From the last search in which it came first.
    int score = 0;
    int depth = 0;
};

/// One thread's principal-variation search. It allocates nothing while it searches.
///
/// It leaves out most defences, and so finds likely wins. Only in a window that lies among the
/// decisive scores does it try them all.
class AlphaBeta {
public:
    AlphaBeta(const State& state, const SearchContext& context, SearchLimits limits);

    /// The moves worth trying at the root or, if some are given, those. The likeliest comes first.
    std::vector<RootMove> rootMoves(std::span<const Cell> given);
    /// Searches that many plies, and brings the best move to the front. It gives a bound if the
    /// score is outside the window, and nothing of use once `mustStop`.
    int searchRoot(std::span<RootMove> moves, int plies, int alpha, int beta);
    /// These two ask whether that move wins, and whether the root is lost. Each gives a decisive
    /// score only if it has shown so.
    int proveWin(Point move, int plies);
    int proveLoss(int plies);
    /// The move, then the best play that the table knows after it.
    std::vector<Cell> principalVariation(Point move, int maxLength);

    const Board& board() const { return board_; }
    const NodeCounter& counter() const { return counter_; }

private:
    static constexpr int maxPly = 100;

    struct SearchNode;

    int search(SearchNode node);
    std::optional<int> probeTable(SearchNode& node) const;
    int evaluate(SearchNode& node);
    int searchLeaf(SearchNode& node);
    std::optional<int> pruneBeforeMoves(SearchNode& node);
    bool failsHighAfterNullMove(const SearchNode& node);
    void searchDefences(SearchNode& node, Point threat);
    void searchMoves(SearchNode& node);
    void searchOtherDefences(SearchNode& node, const PointSet& tried);
    int singularExtension(const SearchNode& node);
    void searchRankedMoves(SearchNode& node, MoveList& moves);
    void rememberCutoff(const SearchNode& node, const MoveList& moves, int tried);
    void store(const SearchNode& node, int alpha);
    int lateMoveReduction(int rank, int priorityGap) const;
    int nodeReduction(SearchNode& node);
    int costOf(const SearchNode& node, Point move) const;
    void tryMove(SearchNode& node, Point move, int reduction, int extension = 0);
    bool tryUnlessBusy(SearchNode& node, Point move, int reduction);
    PointSet relevantMoves(bool facesThree) const;

    Board board_;
    Evaluator evaluator_;
    SearchParameters parameters_;
    TranspositionTable& table_;
    BusyMoves* busyMoves_;
    NodeCounter counter_;
    History history_;
    /// The killer move of each ply: the last to cause a cutoff there.
    std::array<Point, maxPly> killers_{};
    /// Of the last node at each ply that ranked its moves.
    std::array<int, maxPly> evaluations_{};
};

} // namespace quadrille::lines::engine
