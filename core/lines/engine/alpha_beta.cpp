#include "core/lines/engine/alpha_beta.h"

#include "core/lines/engine/fours.h"

namespace quadrille::lines::engine {
namespace {

/// Depths are in eighths of a ply.
constexpr int onePly = 8;

constexpr int leafThreats = 2;
constexpr int futilityMargin = 140;
constexpr int futilityDepth = 5;
constexpr int passReduction = 24;
constexpr int forcedCost = 2;
constexpr int answerCost = 4;
constexpr int reductionPerNat = 4;
constexpr int reductionPerDoubling = 3;
constexpr int fewestMoves = 3;
constexpr int movesPerPly = 3;
constexpr int leastGap = 3;
constexpr int principalRelief = 6;
/// Shallower work is not worth sharing out.
constexpr int leastSharedDepth = 2 * onePly;

using Bound = TranspositionTable::Bound;

/// Wins are stored as seen from their own position, and used as seen from the root.
int shifted(int score, int plies) {
    if (!isDecisive(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

bool settles(Bound bound, int score, int alpha, int beta) {
    return ((bound & Bound::AtLeast) != 0 && score >= beta) ||
           ((bound & Bound::AtMost) != 0 && score <= alpha);
}

int reductionFor(int rank, int priorityGap) {
    return reductionPerNat * priorityGap / priorityScale +
           reductionPerDoubling *
               (static_cast<int>(std::bit_width(static_cast<unsigned>(rank) + 1)) - 1);
}

/// The moves that were put off because another thread had them.
template <class Move>
class Postponed {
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

struct AlphaBeta::Node {
    int depth;
    int alpha;
    int beta;
    int ply;
    bool isPrincipal = beta - alpha > 1;
    /// The depth that a move here uses up.
    int cost = onePly;
    int movesTried = 0;
    int best = -winScore;
    Point bestMove = noPoint;

    bool isCut() const { return best >= beta; }
};

AlphaBeta::AlphaBeta(const State& state, const Network& network, TranspositionTable& table,
                     Claims* claims, Limits limits)
    : board_(state), evaluator_(network, board_), table_(table), claims_(claims),
      allowance_(std::move(limits)) {}

// Against an open three only a block, a four or something to do with a capture can help.
PointSet AlphaBeta::sensibleMoves() const {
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

Iteration AlphaBeta::deepen(std::span<RootMove> moves) {
    if (board_.winsAt(moves.front().point, board_.toMove()))
        return {moves.front().point, winScore - 1, 1};
    Iteration best{moves.front().point};
    int decisiveIterations = 0;
    for (int depth = 1; depth <= allowance_.deepest() && !allowance_.isSpent(); ++depth) {
        searchRoot(moves, depth, best);
        decisiveIterations = isDecisive(best.score) ? decisiveIterations + 1 : 0;
        if (decisiveIterations > 3 || (moves.size() == 1 && depth == 3))
            break;
    }
    return best;
}

void AlphaBeta::searchRoot(std::span<RootMove> moves, int depth, Iteration& best) {
    int leading = -winScore;
    const auto tryRanked = [&](RootMove move, int rank, bool mayPostpone) {
        // A bonus must not trade a quicker win, or a slower loss, for variety.
        const int alpha = isDecisive(leading) ? leading : leading - move.bonus;
        Node node{depth * onePly, alpha, winScore, 0};
        node.movesTried = rank;
        if (!mayPostpone)
            tryMove(node, move.point, 2 * reductionFor(rank, 0));
        else if (!tryUnlessClaimed(node, move.point, 2 * reductionFor(rank, 0)))
            return false;
        if (node.best > alpha && !allowance_.isSpent()) {
            leading = isDecisive(node.best) ? node.best : node.best + move.bonus;
            best = {move.point, node.best, depth};
            const auto place = std::ranges::find(moves, move.point, &RootMove::point);
            std::rotate(moves.begin(), place, place + 1);
        }
        return true;
    };
    Postponed<std::pair<RootMove, int>> postponed;
    for (int rank = 0; rank < std::ssize(moves) && !allowance_.isSpent(); ++rank) {
        const bool isLost = leading < -winScore / 2;
        if (rank >= 2 * (fewestMoves + movesPerPly * depth) && !isLost)
            break;
        if (!tryRanked(moves[rank], rank, postponed.hasRoom()))
            postponed.add({moves[rank], rank});
    }
    for (const auto& [move, rank] : postponed.moves())
        tryRanked(move, rank, false);
}

int AlphaBeta::search(int depth, int alpha, int beta, int ply) {
    allowance_.countNode();
    if (board_.winningPoint(board_.toMove()) != noPoint)
        return winScore - ply - 1;
    if (allowance_.isSpent() || board_.isFull() || ply >= deepestPly)
        return 0;
    if (const int quickestWin = winScore - ply - 3; alpha >= quickestWin)
        return quickestWin;
    const Point threat = board_.winningPoint(opponent(board_.toMove()));
    Node node{std::max(depth, 0), alpha, beta, ply};

    const std::uint64_t hash = board_.hash();
    const auto entry = table_.find(hash);
    if (entry && (entry->depth >= node.depth || entry->score > winScore / 2)) {
        const int score = shifted(entry->score, -ply);
        if (settles(entry->bound, score, alpha, beta))
            return score;
    }
    const Point remembered = entry ? entry->move : noPoint;

    if (threat == noPoint && depth <= 0)
        node.best = searchLeaf(beta, ply);
    else if (const auto cut = threat == noPoint ? cutWithoutMoving(node) : std::nullopt)
        return *cut;
    else
        searchMoves(node, threat, remembered);

    const bool knowsBetter = entry && entry->depth > node.depth + 2 * onePly;
    if (!allowance_.isSpent() && !knowsBetter) {
        const Bound bound = node.best > alpha ? Bound::Exactly : Bound::AtMost;
        table_.store(hash, {node.best > alpha ? node.bestMove : remembered, shifted(node.best, ply),
                            node.depth, node.isCut() ? Bound::AtLeast : bound});
    }
    return node.best;
}

int AlphaBeta::searchLeaf(int beta, int ply) {
    const int score = evaluator_.score();
    if (score < beta)
        if (const auto plies = winByFours(board_, leafThreats, allowance_))
            return winScore - ply - *plies;
    return score;
}

std::optional<int> AlphaBeta::cutWithoutMoving(const Node& node) {
    if (node.isPrincipal || isDecisive(node.beta))
        return std::nullopt;
    const int score = evaluator_.score();
    if (score < node.beta)
        return std::nullopt;
    if (node.depth <= futilityDepth * onePly &&
        score - futilityMargin * node.depth / onePly >= node.beta)
        return score;
    if (node.depth < 2 * onePly ||
        (board_.shapesAnywhere(opponent(board_.toMove())) & OpenFour) != 0)
        return std::nullopt;
    // A stone is never a burden: whoever could pass and still lead can do as well by moving.
    board_.pass();
    const int afterPass = -search(node.depth - passReduction - node.depth / 4, -node.beta,
                                  1 - node.beta, node.ply + 1);
    board_.pass();
    return afterPass >= node.beta ? std::optional(node.beta) : std::nullopt;
}

void AlphaBeta::searchMoves(Node& node, Point threat, Point remembered) {
    if (threat != noPoint) {
        node.cost = forcedCost;
        const MoveList defences = board_.defencesTo(threat);
        for (int i = 0; i < defences.size() && !node.isCut(); ++i)
            tryMove(node, defences[i], 0);
        return;
    }
    if ((board_.shapesAnywhere(opponent(board_.toMove())) & OpenFour) != 0)
        node.cost = answerCost;

    PointSet points = sensibleMoves();
    if (extract(points, remembered))
        tryMove(node, remembered, 0);
    if (node.isCut())
        return;

    MoveList moves = evaluator_.rank(points);
    const int plies = node.depth / onePly;
    Postponed<ReducedMove> postponed;
    for (int i = 0; i < moves.size() && !node.isCut() && !allowance_.isSpent(); ++i) {
        const Point move = moves.select(i);
        const int gap = moves.priority(0) - moves.priority(i);
        const bool isLost = node.best < -winScore / 2;
        if (!isLost &&
            (i >= fewestMoves + movesPerPly * plies || gap > (leastGap + plies) * priorityScale))
            break;
        const int relief =
            (node.isPrincipal ? principalRelief : 0) + (move == killers_[node.ply] ? onePly : 0);
        const int reduction = std::max(0, reductionFor(node.movesTried, gap) - relief);
        if (!postponed.hasRoom())
            tryMove(node, move, reduction);
        else if (!tryUnlessClaimed(node, move, reduction))
            postponed.add({move, reduction});
    }
    for (const auto& [move, reduction] : postponed.moves())
        if (!node.isCut())
            tryMove(node, move, reduction);
    if (node.isCut())
        killers_[node.ply] = node.bestMove;
}

// Every thread needs the first move's score, so it is the later moves that they share out.
bool AlphaBeta::tryUnlessClaimed(Node& node, Point move, int reduction) {
    if (claims_ == nullptr || node.movesTried == 0 || node.depth < leastSharedDepth) {
        tryMove(node, move, reduction);
        return true;
    }
    const std::uint64_t hash = board_.hashAfter(move);
    if (!claims_->take(hash)) {
        ++node.movesTried;
        return false;
    }
    tryMove(node, move, reduction);
    claims_->release(hash);
    return true;
}

void AlphaBeta::tryMove(Node& node, Point move, int reduction) {
    table_.prepare(board_.hashAfter(move));
    const Trial trial(board_, move);
    const int depth = node.depth - node.cost;
    const auto scoreAt = [&](int searched, int beta) {
        return -search(searched, -beta, -node.alpha, node.ply + 1);
    };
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
