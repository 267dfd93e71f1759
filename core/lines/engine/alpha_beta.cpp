#include "core/lines/engine/alpha_beta.h"

#include "core/lines/engine/vcf.h"

namespace quadrille::lines::engine {
namespace {

/// Shallower work is not worth sharing out.
constexpr int minSharedDepth = 2 * onePly;
constexpr int minSingularDepth = 5 * onePly;
/// How many fours in a row a leaf tries, where only a win will do.
constexpr int foursInAProof = 8;

using Bound = TranspositionTable::Bound;

/// The table counts a win's distance from its own position, and the search from the root.
int adjustWinScore(int score, int plies) {
    if (!seemsDecided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

bool isTableCutoff(Bound bound, int score, int alpha, int beta) {
    return ((bound & Bound::Lower) != 0 && score >= beta) ||
           ((bound & Bound::Upper) != 0 && score <= alpha);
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
    /// Whether a move is expected to cause a cutoff.
    bool isCutNode = false;
    /// A move to leave out, to see whether any other is as good.
    Point excluded = noPoint;
    TranspositionTable::Entry entry = {};
    bool isPv = beta - alpha > 1;
    /// Whether the opponent could make an open four.
    bool facesThree = false;
    /// The depth that a move here uses up.
    int cost = onePly;
    int movesTried = 0;
    int best = -winScore;
    Point bestMove = noPoint;

    bool isCutoff() const { return best >= beta; }
    /// Whether a likely result would be no answer.
    bool needsProof() const { return alpha >= winThreshold || beta <= -winThreshold; }
};

AlphaBeta::AlphaBeta(const State& state, const SearchContext& context, SearchLimits limits)
    : board_(state), evaluator_(context.network, board_), parameters_(context.parameters),
      table_(context.table), busyMoves_(context.busyMoves), counter_(std::move(limits)) {}

// Against an open three, only a block, a four or something to do with a capture is likely to help.
// White can also block on a point that is forbidden to Black.
PointSet AlphaBeta::relevantMoves(bool facesThree) const {
    const Colour own = board_.toMove();
    if (!facesThree)
        return board_.nearbyPoints();
    PointSet moves{};
    const auto add = [&](Point point) { insert(moves, point); };
    board_.forEachPointMaking(Four | LineFoul | Capture, opponent(own), add);
    board_.forEachPointMaking(Four | Capture | CaptureThreat, own, add);
    return moves;
}

std::vector<RootMove> AlphaBeta::rootMoves(std::span<const Cell> given) {
    const Colour own = board_.toMove();
    if (const Point win = board_.winningPoint(own); win != noPoint && given.empty())
        return {{win}};
    const Point threat = board_.winningPoint(opponent(own));
    std::vector<RootMove> moves;
    const auto addAllowed = [&](MoveList list) {
        for (int i = 0; i < list.size(); ++i)
            if (!board_.isForbidden(list.select(i), own))
                moves.push_back({list[i], list.priority(0) - list.priority(i)});
    };
    PointSet points = given.empty() ? board_.nearbyPoints() : PointSet{};
    for (const Cell cell : given)
        insert(points, pointOf(cell));
    addAllowed(threat != noPoint && given.empty() ? board_.defencesTo(threat)
                                                  : evaluator_.rank(points));
    if (moves.empty())
        addAllowed(evaluator_.rank(board_.legalPoints()));
    if (moves.empty())
        moves.push_back({evaluator_.rank(board_.legalPoints())[0]});
    return moves;
}

int AlphaBeta::searchRoot(std::span<RootMove> moves, int plies, int alpha, int beta) {
    int best = -winScore;
    const auto tryRanked = [&](RootMove move, int rank, bool mayDefer) {
        // A bonus must not trade a quicker win, or a slower loss, for variety.
        const int bonus = seemsDecided(alpha) ? 0 : move.bonus;
        SearchNode node{plies * onePly, alpha - bonus, beta - bonus, 0};
        node.movesTried = rank;
        const int reduction = seemsLost(best) ? 0 : lateMoveReduction(rank, move.priorityGap);
        if (!mayDefer)
            tryMove(node, move.point, reduction);
        else if (!tryUnlessBusy(node, move.point, reduction))
            return false;
        const int score = seemsDecided(node.best) ? node.best : node.best + move.bonus;
        best = std::max(best, score);
        if (score > alpha && !counter_.mustStop()) {
            alpha = score;
            const auto place = std::ranges::find(moves, move.point, &RootMove::point);
            place->score = node.best;
            place->depth = plies;
            std::rotate(moves.begin(), place, place + 1);
        }
        return true;
    };
    const int moveCount = (parameters_.moveCountBase + parameters_.moveCountPerPly * plies) / 2;
    DeferredMoves<std::pair<RootMove, int>> deferred;
    for (int rank = 0; rank < std::ssize(moves) && best < beta && !counter_.mustStop(); ++rank) {
        if (rank >= moveCount && !seemsLost(best))
            break;
        if (!tryRanked(moves[rank], rank, deferred.hasRoom()))
            deferred.add({moves[rank], rank});
    }
    for (const auto& [move, rank] : deferred.moves())
        if (best < beta)
            tryRanked(move, rank, false);
    return best;
}

int AlphaBeta::proveWin(Point move, int plies) {
    SearchNode node{plies * onePly, winThreshold, winThreshold + 1, 0};
    tryMove(node, move, 0);
    return counter_.mustStop() ? 0 : node.best;
}

int AlphaBeta::proveLoss(int plies) {
    const int score = search({plies * onePly, -winThreshold - 1, -winThreshold, 0});
    return counter_.mustStop() ? 0 : score;
}

std::vector<Cell> AlphaBeta::principalVariation(Point move, int maxLength) {
    std::vector<Cell> line{cellOf(move)};
    if (maxLength == 1 || board_.winsAt(move, board_.toMove()))
        return line;
    const ScopedMove scopedMove(board_, move);
    Point next = board_.winningPoint(board_.toMove());
    if (next == noPoint)
        next = table_.find(board_.hash()).move;
    if (next != noPoint && next != alreadyWon && board_.at(next) == Empty)
        std::ranges::copy(principalVariation(next, maxLength - 1), std::back_inserter(line));
    return line;
}

int AlphaBeta::search(SearchNode node) {
    const int ply = node.ply;
    const int alpha = node.alpha;
    counter_.countNode();
    if (board_.winningPoint(board_.toMove()) != noPoint)
        return winScore - ply - 1;
    if (counter_.mustStop() || board_.isFull() || ply >= maxPly)
        return 0;
    // Mate-distance pruning.
    if (const int quickestWin = winScore - ply - 3; alpha >= quickestWin)
        return quickestWin;
    if (!node.needsProof() && alpha >= likelyWinScore - ply - 3)
        return alpha;
    const Point threat = board_.winningPoint(opponent(board_.toMove()));
    if (const auto plies = threat == noPoint ? staticWin(board_) : std::nullopt)
        return winScore - ply - *plies;

    node.depth = std::max(node.depth, 0);
    if (const auto known = probeTable(node))
        return *known;

    if (threat != noPoint) {
        searchDefences(node, threat);
    } else if (node.depth == 0) {
        node.best = searchLeaf(node);
    } else {
        node.facesThree = board_.openFourPoint(opponent(board_.toMove())) != noPoint;
        if (const auto cut = pruneBeforeMoves(node)) {
            if (node.entry.bound == Bound::None)
                table_.store(board_.hash(), node.entry);
            return *cut;
        }
        searchMoves(node);
    }
    if (node.excluded == noPoint && !counter_.mustStop())
        store(node, alpha);
    return node.best;
}

std::optional<int> AlphaBeta::probeTable(SearchNode& node) const {
    node.entry = table_.find(board_.hash());
    const auto& [move, stored, evaluation, depth, bound] = node.entry;
    const int score = adjustWinScore(stored, -node.ply);
    if (node.excluded != noPoint)
        return std::nullopt;
    if (node.needsProof() && seemsDecided(score) && !isDecisive(score)) {
        // The proof must look as far as the search that found it likely.
        node.depth = std::max(node.depth, depth);
        return std::nullopt;
    }
    const bool isProof = isTableCutoff(bound, score, -winThreshold - 1, winThreshold + 1);
    return (isProof && !node.needsProof()) || ((depth >= node.depth || seemsDecided(score)) &&
                                               isTableCutoff(bound, score, node.alpha, node.beta))
               ? std::optional(score)
               : std::nullopt;
}

void AlphaBeta::store(const SearchNode& node, int alpha) {
    if (node.entry.depth > node.depth + 2 * onePly && !seemsDecided(node.best))
        return;
    const Bound bound = node.best > alpha || node.movesTried == 0 ? Bound::Exact : Bound::Upper;
    table_.store(board_.hash(),
                 {node.best > alpha && node.bestMove != noPoint ? node.bestMove : node.entry.move,
                  adjustWinScore(node.best, node.ply), node.entry.evaluation, node.depth,
                  node.isCutoff() ? Bound::Lower : bound});
}

int AlphaBeta::evaluate(SearchNode& node) {
    if (node.entry.evaluation == TranspositionTable::noEvaluation)
        node.entry.evaluation = evaluator_.score();
    return node.entry.evaluation;
}

int AlphaBeta::searchLeaf(SearchNode& node) {
    const int score = evaluate(node);
    const bool needsWin = node.alpha == winThreshold;
    if (needsWin || (score < node.beta && score + parameters_.vcfMargin > node.alpha))
        if (const auto plies =
                searchVcf(board_, needsWin ? foursInAProof : parameters_.leafFours, counter_))
            return winScore - node.ply - *plies;
    return score;
}

std::optional<int> AlphaBeta::pruneBeforeMoves(SearchNode& node) {
    if (node.isPv || seemsDecided(node.beta) || node.excluded != noPoint)
        return std::nullopt;
    const int score = evaluate(node);
    // Razoring: so far behind, only a win by fours would help.
    if (score + parameters_.razorMargin * (node.depth + onePly) / (2 * onePly) < node.alpha)
        return searchLeaf(node);
    if (score < node.beta)
        return std::nullopt;
    // Reverse futility pruning.
    if (score - parameters_.futilityBase - parameters_.futilityMargin * node.depth / onePly >=
        node.beta)
        return score;
    if (score >= node.beta + parameters_.nullMoveMargin && failsHighAfterNullMove(node))
        return node.beta;
    return std::nullopt;
}

// Null-move pruning. It needs no guard against zugzwang, since an extra stone seldom does harm.
bool AlphaBeta::failsHighAfterNullMove(const SearchNode& node) {
    if (node.depth < 2 * onePly || node.facesThree)
        return false;
    board_.pass();
    const int nullMoveScore = -search({node.depth - parameters_.nullMoveReduction - node.depth / 4,
                                       -node.beta, 1 - node.beta, node.ply + 1, !node.isCutNode});
    board_.pass();
    return nullMoveScore >= node.beta;
}

void AlphaBeta::searchDefences(SearchNode& node, Point threat) {
    node.cost = 0;
    node.best = node.ply + 2 - winScore;
    const MoveList defences = board_.defencesTo(threat);
    for (int i = 0; i < defences.size() && !node.isCutoff(); ++i)
        tryMove(node, defences[i], 0);
}

void AlphaBeta::searchMoves(SearchNode& node) {
    if (node.facesThree)
        node.cost = parameters_.threeReplyCost;
    if (node.entry.move == noPoint && node.depth >= 4 * onePly)
        node.depth -= parameters_.unknownNodeReduction;

    evaluations_[node.ply] = evaluate(node);
    PointSet points = relevantMoves(node.facesThree);
    extract(points, node.excluded);
    // The table's move may be a defence that only a proof has found.
    const Point known = node.entry.move == node.excluded ? noPoint : node.entry.move;
    if (extract(points, known) || board_.isLegal(known))
        tryMove(node, node.entry.move, 0, singularExtension(node));
    if (node.isCutoff())
        return;

    MoveList moves = evaluator_.rank(points);
    for (int i = 0; i < moves.size() && parameters_.historyWeight != 0; ++i)
        moves.raise(i, history_.of(board_.toMove(), moves[i]) * parameters_.historyWeight / 64);
    searchRankedMoves(node, moves);
    if (isLoss(node.best))
        searchOtherDefences(node, points);
}

// It is called when all the moves that were tried lose.
void AlphaBeta::searchOtherDefences(SearchNode& node, const PointSet& tried) {
    const Rules& rules = board_.rules();
    // After any other move an open four wins, unless a capture or a foul can spoil it.
    if (node.facesThree && !rules.hasCaptures() && !rules.hasFoulsFor(opponent(board_.toMove()))) {
        node.best = std::max(node.best, node.ply + 4 - winScore);
        return;
    }
    if (!node.needsProof()) {
        node.best = doubtLoss(node.best);
        return;
    }
    PointSet others = board_.legalPoints();
    forEachPoint(tried, [&](Point point) { extract(others, point); });
    forEachPoint(others, [&](Point point) {
        if (!node.isCutoff() && !counter_.mustStop())
            tryMove(node, point, node.depth / 2);
    });
}

// The table's move is searched deeper if a shallow search finds every other much worse.
int AlphaBeta::singularExtension(const SearchNode& node) {
    const TranspositionTable::Entry& entry = node.entry;
    if (parameters_.singularExtension == 0 || node.depth < minSingularDepth ||
        (entry.bound & Bound::Lower) == 0 || entry.depth < node.depth - 3 * onePly ||
        seemsDecided(entry.score))
        return 0;
    const int beta = entry.score - parameters_.singularMargin;
    return search({node.depth / 2, beta - 1, beta, node.ply, node.isCutNode, entry.move}) < beta
               ? std::min(parameters_.singularExtension, node.cost)
               : 0;
}

int AlphaBeta::lateMoveReduction(int rank, int priorityGap) const {
    const int doublings = static_cast<int>(std::bit_width(static_cast<unsigned>(rank) + 1)) - 1;
    return (parameters_.reductionPerNat * priorityGap / priorityScale +
            parameters_.reductionPerDoubling * doublings) /
           4;
}

// What all the later moves of a node are reduced by, besides their own reductions.
int AlphaBeta::nodeReduction(SearchNode& node) {
    const int score = evaluate(node);
    const int deficit = std::clamp(node.alpha - score, 0, 4 * scoreScale);
    const bool isWorsening = node.ply >= 3 && score < evaluations_[node.ply - 2];
    return parameters_.reductionPerDeficit * deficit / (4 * scoreScale) +
           (node.isCutNode ? parameters_.cutNodeReduction : 0) +
           (isWorsening ? parameters_.worseningReduction : 0) -
           (node.isPv ? parameters_.pvReductionBonus : 0);
}

void AlphaBeta::searchRankedMoves(SearchNode& node, MoveList& moves) {
    const int moveCount =
        (parameters_.moveCountBase + parameters_.moveCountPerPly * node.depth / onePly) / 4;
    const int maxGap =
        (parameters_.priorityGapBase + parameters_.priorityGapPerPly * node.depth / onePly) *
        priorityScale / 4;
    const int baseReduction = nodeReduction(node);
    DeferredMoves<ReducedMove> deferred;
    int tried = 0;
    for (; tried < moves.size() && !node.isCutoff() && !counter_.mustStop(); ++tried) {
        const Point move = moves.select(tried);
        const int gap = moves.priority(0) - moves.priority(tried);
        // Late-move pruning, by count and by priority.
        if (!seemsLost(node.best) && (tried >= moveCount || gap > maxGap))
            break;
        const int bonus = move == killers_[node.ply] ? parameters_.killerReductionBonus : 0;
        const int reduction =
            std::max(0, baseReduction + lateMoveReduction(node.movesTried, gap) - bonus);
        if (!deferred.hasRoom())
            tryMove(node, move, reduction);
        else if (!tryUnlessBusy(node, move, reduction))
            deferred.add({move, reduction});
    }
    for (const auto& [move, reduction] : deferred.moves())
        if (!node.isCutoff())
            tryMove(node, move, reduction);
    if (node.isCutoff())
        rememberCutoff(node, moves, tried);
}

void AlphaBeta::rememberCutoff(const SearchNode& node, const MoveList& moves, int tried) {
    killers_[node.ply] = node.bestMove;
    const int bonus = std::min(4 * node.depth, History::limit / 4);
    for (int i = 0; i < tried; ++i)
        history_.add(board_.toMove(), moves[i], moves[i] == node.bestMove ? bonus : -bonus);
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

int AlphaBeta::costOf(const SearchNode& node, Point move) const {
    const Shapes shapes = board_.shapesAt(move, board_.toMove());
    if ((shapes & Four) != 0)
        return parameters_.fourCost;
    if ((shapes & Three) != 0)
        return std::min(node.cost, parameters_.threeCost);
    return (shapes & Capture) != 0 ? std::min(node.cost, parameters_.captureCost) : node.cost;
}

void AlphaBeta::tryMove(SearchNode& node, Point move, int reduction, int extension) {
    table_.prefetchEntry(board_.hashAfter(move));
    const int depth = node.depth + extension - costOf(node, move);
    const ScopedMove scopedMove(board_, move);
    const auto scoreAt = [&](int searched, int beta) {
        const bool isCutNode = beta - node.alpha == 1 && (searched < depth || !node.isCutNode);
        return -search({searched, -beta, -node.alpha, node.ply + 1, isCutNode});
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
