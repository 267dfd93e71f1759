#include "core/lines/engine/alpha_beta.h"

#include "core/lines/engine/vcf.h"

namespace quadrille::lines::engine {
namespace {

/// Depths are in eighths of a ply.
constexpr int onePly = 8;

constexpr int leafVcfThreats = 2;
constexpr int futilityMargin = 140;
constexpr int futilityDepth = 5;
constexpr int nullMoveReduction = 24;
constexpr int forcedReplyDepth = 2;
constexpr int threeReplyDepth = 4;
constexpr int reductionPerNat = 4;
constexpr int reductionPerDoubling = 3;
constexpr int minMoveCount = 3;
constexpr int movesPerPly = 3;
constexpr int minPriorityGap = 3;
constexpr int pvReductionBonus = 6;
/// Shallower work is not worth sharing out.
constexpr int minSharedDepth = 2 * onePly;

using Bound = TranspositionTable::Bound;

/// The table counts a win's distance from its own position, and the search from the root.
int adjustWinScore(int score, int plies) {
    if (!isDecisive(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

bool isTableCutoff(Bound bound, int score, int alpha, int beta) {
    return ((bound & Bound::Lower) != 0 && score >= beta) ||
           ((bound & Bound::Upper) != 0 && score <= alpha);
}

int lateMoveReduction(int rank, int priorityGap) {
    return reductionPerNat * priorityGap / priorityScale +
           reductionPerDoubling *
               (static_cast<int>(std::bit_width(static_cast<unsigned>(rank) + 1)) - 1);
}

/// The moves that were deferred because another thread was searching them.
template <class Move>
class DeferredMoves {
public:
    bool hasRoom() const { return count_ < moves_.size(); }
    void add(const Move& move) { moves_[count_++] = move; }
    std::span<const Move> moves() const { return {moves_.data(), count_}; }

private:
    std::array<Move, 8> moves_;
    std::size_t count_ = 0;
};

struct ReducedMove {
    Point point;
    int reduction;
};

} // namespace

struct AlphaBeta::SearchNode {
    int depth;
    int alpha;
    int beta;
    int ply;
    bool isPv = beta - alpha > 1;
    /// The depth that a move here uses up.
    int cost = onePly;
    int movesTried = 0;
    int best = -winScore;
    Point bestMove = noPoint;

    bool isCutoff() const { return best >= beta; }
};

AlphaBeta::AlphaBeta(const State& state, const Network& network, TranspositionTable& table,
                     BusyMoves* busyMoves, SearchLimits limits)
    : board_(state), evaluator_(network, board_), table_(table), busyMoves_(busyMoves),
      counter_(std::move(limits)) {}

// Against an open three only a block, a four or something to do with a capture can help.
PointSet AlphaBeta::relevantMoves() const {
    const Colour own = board_.toMove();
    if ((board_.shapesAnywhere(opponent(own)) & OpenFour) == 0)
        return board_.nearbyPoints();
    PointSet moves{};
    const auto add = [&](Point point) { insert(moves, point); };
    board_.forEachPointMaking(Four | Capture, opponent(own), add);
    board_.forEachPointMaking(Four | Capture | CaptureThreat, own, add);
    return moves;
}

MoveList AlphaBeta::candidates() {
    MoveList moves;
    if (const Point win = board_.winningPoint(board_.toMove()); win != noPoint) {
        moves.add(win);
        return moves;
    }
    if (const Point threat = board_.winningPoint(opponent(board_.toMove())); threat != noPoint)
        return board_.defencesTo(threat);
    moves = evaluator_.rank(board_.nearbyPoints());
    for (int i = 0; i < moves.size(); ++i)
        moves.select(i);
    return moves;
}

Iteration AlphaBeta::iterativeDeepening(std::span<RootMove> moves) {
    if (board_.winsAt(moves.front().point, board_.toMove()))
        return {moves.front().point, winScore - 1, 1};
    Iteration best{moves.front().point};
    int decisiveIterations = 0;
    for (int depth = 1; depth <= counter_.maxDepth() && !counter_.mustStop(); ++depth) {
        searchRoot(moves, depth, best);
        decisiveIterations = isDecisive(best.score) ? decisiveIterations + 1 : 0;
        if (decisiveIterations > 3 || (moves.size() == 1 && depth == 3))
            break;
    }
    return best;
}

void AlphaBeta::searchRoot(std::span<RootMove> moves, int depth, Iteration& best) {
    int bestScore = -winScore;
    const auto tryRanked = [&](RootMove move, int rank, bool mayDefer) {
        // A bonus must not trade a quicker win, or a slower loss, for variety.
        const int alpha = isDecisive(bestScore) ? bestScore : bestScore - move.bonus;
        SearchNode node{depth * onePly, alpha, winScore, 0};
        node.movesTried = rank;
        if (!mayDefer)
            tryMove(node, move.point, 2 * lateMoveReduction(rank, 0));
        else if (!tryUnlessBusy(node, move.point, 2 * lateMoveReduction(rank, 0)))
            return false;
        if (node.best > alpha && !counter_.mustStop()) {
            bestScore = isDecisive(node.best) ? node.best : node.best + move.bonus;
            best = {move.point, node.best, depth};
            const auto place = std::ranges::find(moves, move.point, &RootMove::point);
            std::rotate(moves.begin(), place, place + 1);
        }
        return true;
    };
    DeferredMoves<std::pair<RootMove, int>> deferred;
    for (int rank = 0; rank < std::ssize(moves) && !counter_.mustStop(); ++rank) {
        const bool isLost = bestScore < -winScore / 2;
        if (rank >= 2 * (minMoveCount + movesPerPly * depth) && !isLost)
            break;
        if (!tryRanked(moves[rank], rank, deferred.hasRoom()))
            deferred.add({moves[rank], rank});
    }
    for (const auto& [move, rank] : deferred.moves())
        tryRanked(move, rank, false);
}

int AlphaBeta::search(int depth, int alpha, int beta, int ply) {
    counter_.countNode();
    if (board_.winningPoint(board_.toMove()) != noPoint)
        return winScore - ply - 1;
    if (counter_.mustStop() || board_.isFull() || ply >= maxPly)
        return 0;
    // Mate-distance pruning.
    if (const int quickestWin = winScore - ply - 3; alpha >= quickestWin)
        return quickestWin;
    const Point threat = board_.winningPoint(opponent(board_.toMove()));
    SearchNode node{std::max(depth, 0), alpha, beta, ply};

    const std::uint64_t hash = board_.hash();
    const auto entry = table_.find(hash);
    if (entry && (entry->depth >= node.depth || entry->score > winScore / 2)) {
        const int score = adjustWinScore(entry->score, -ply);
        if (isTableCutoff(entry->bound, score, alpha, beta))
            return score;
    }
    const Point tableMove = entry ? entry->move : noPoint;

    if (threat == noPoint && depth <= 0)
        node.best = searchLeaf(beta, ply);
    else if (const auto cut = threat == noPoint ? pruneBeforeMoves(node) : std::nullopt)
        return *cut;
    else
        searchMoves(node, threat, tableMove);

    const bool hasDeeperEntry = entry && entry->depth > node.depth + 2 * onePly;
    if (!counter_.mustStop() && !hasDeeperEntry) {
        const Bound bound = node.best > alpha ? Bound::Exact : Bound::Upper;
        table_.store(hash,
                     {node.best > alpha ? node.bestMove : tableMove, adjustWinScore(node.best, ply),
                      node.depth, node.isCutoff() ? Bound::Lower : bound});
    }
    return node.best;
}

int AlphaBeta::searchLeaf(int beta, int ply) {
    const int score = evaluator_.score();
    if (score < beta)
        if (const auto plies = searchVcf(board_, leafVcfThreats, counter_))
            return winScore - ply - *plies;
    return score;
}

std::optional<int> AlphaBeta::pruneBeforeMoves(const SearchNode& node) {
    if (node.isPv || isDecisive(node.beta))
        return std::nullopt;
    const int score = evaluator_.score();
    if (score < node.beta)
        return std::nullopt;
    // Reverse futility pruning.
    if (node.depth <= futilityDepth * onePly &&
        score - futilityMargin * node.depth / onePly >= node.beta)
        return score;
    return failsHighAfterNullMove(node) ? std::optional(node.beta) : std::nullopt;
}

// Null-move pruning. It needs no guard against zugzwang, since an extra stone does no harm.
bool AlphaBeta::failsHighAfterNullMove(const SearchNode& node) {
    if (node.depth < 2 * onePly ||
        (board_.shapesAnywhere(opponent(board_.toMove())) & OpenFour) != 0)
        return false;
    board_.pass();
    const int nullMoveScore = -search(node.depth - nullMoveReduction - node.depth / 4, -node.beta,
                                      1 - node.beta, node.ply + 1);
    board_.pass();
    return nullMoveScore >= node.beta;
}

void AlphaBeta::searchMoves(SearchNode& node, Point threat, Point tableMove) {
    if (threat != noPoint) {
        node.cost = forcedReplyDepth;
        const MoveList defences = board_.defencesTo(threat);
        for (int i = 0; i < defences.size() && !node.isCutoff(); ++i)
            tryMove(node, defences[i], 0);
        return;
    }
    if ((board_.shapesAnywhere(opponent(board_.toMove())) & OpenFour) != 0)
        node.cost = threeReplyDepth;

    PointSet points = relevantMoves();
    if (extract(points, tableMove))
        tryMove(node, tableMove, 0);
    if (node.isCutoff())
        return;

    MoveList moves = evaluator_.rank(points);
    const int plies = node.depth / onePly;
    DeferredMoves<ReducedMove> deferred;
    for (int i = 0; i < moves.size() && !node.isCutoff() && !counter_.mustStop(); ++i) {
        const Point move = moves.select(i);
        const int gap = moves.priority(0) - moves.priority(i);
        // Late-move pruning, by count and by priority.
        const bool isLost = node.best < -winScore / 2;
        if (!isLost && (i >= minMoveCount + movesPerPly * plies ||
                        gap > (minPriorityGap + plies) * priorityScale))
            break;
        const int bonus =
            (node.isPv ? pvReductionBonus : 0) + (move == killers_[node.ply] ? onePly : 0);
        const int reduction = std::max(0, lateMoveReduction(node.movesTried, gap) - bonus);
        if (!deferred.hasRoom())
            tryMove(node, move, reduction);
        else if (!tryUnlessBusy(node, move, reduction))
            deferred.add({move, reduction});
    }
    for (const auto& [move, reduction] : deferred.moves())
        if (!node.isCutoff())
            tryMove(node, move, reduction);
    if (node.isCutoff())
        killers_[node.ply] = node.bestMove;
}

// Every thread needs the first move's score, so only later moves are deferred.
bool AlphaBeta::tryUnlessBusy(SearchNode& node, Point move, int reduction) {
    if (busyMoves_ == nullptr || node.movesTried == 0 || node.depth < minSharedDepth) {
        tryMove(node, move, reduction);
        return true;
    }
    const std::uint64_t hash = board_.hashAfter(move);
    if (!busyMoves_->tryAcquire(hash)) {
        ++node.movesTried;
        return false;
    }
    tryMove(node, move, reduction);
    busyMoves_->release(hash);
    return true;
}

void AlphaBeta::tryMove(SearchNode& node, Point move, int reduction) {
    table_.prefetchEntry(board_.hashAfter(move));
    const ScopedMove scopedMove(board_, move);
    const int depth = node.depth - node.cost;
    const auto scoreAt = [&](int searched, int beta) {
        return -search(searched, -beta, -node.alpha, node.ply + 1);
    };
    // Principal-variation search: a reduced null window first, then full depth, then the full
    // window.
    const bool isFirst = node.movesTried++ == 0;
    int score = isFirst ? scoreAt(depth, node.beta) : scoreAt(depth - reduction, node.alpha + 1);
    if (!isFirst && score > node.alpha && reduction > 0 && depth > 0)
        score = scoreAt(depth, node.alpha + 1);
    if (!isFirst && score > node.alpha && score < node.beta)
        score = scoreAt(depth, node.beta);
    if (score > node.best) {
        node.best = score;
        node.bestMove = move;
        node.alpha = std::max(node.alpha, score);
    }
}

} // namespace quadrille::lines::engine
