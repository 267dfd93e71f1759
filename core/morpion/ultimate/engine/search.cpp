#include "core/morpion/ultimate/engine/search.h"

#include "core/base/hot_code.h"

namespace quadrille::ultimate::engine {
namespace {

constexpr int onePly = 32;
constexpr int infinity = winScore + 1;
/// The network never claims more.
constexpr int highestEvaluation = 20 * scoreScale;

/// The table holds a decisive score as the distance from its own position, and not from the root.
int movedBy(int score, int plies) {
    return isDecisive(score) ? score + (score > 0 ? plies : -plies) : score;
}

} // namespace

Engine::Engine(std::size_t tableBytes, const Network& network, const SearchParameters& parameters)
    : evaluator_(network), parameters_(parameters),
      table_(std::bit_floor(tableBytes / sizeof(Entry))) {}

// What a selective search has stored would spoil a proof.
std::uint64_t Engine::keyOf(const Board& board) const {
    return triesEverything_ ? ~board.hash() : board.hash();
}

int Engine::reductionOf(const MoveList& list, int index, int depth) const {
    if (triesEverything_)
        return 0;
    const auto doublingsOf = [](int number) {
        return static_cast<int>(std::bit_width(static_cast<unsigned>(number)));
    };
    const int gap =
        std::max(list.moves[0].priority, list.moves[1].priority) - list.moves[index].priority;
    return parameters_.reduction + gap * parameters_.reductionForGap / scoreScale +
           doublingsOf(index) * doublingsOf(depth / onePly) * parameters_.reductionForPlace / 2;
}

int Engine::searchLaterMove(const Board& next, int reduced, int full, int ply, Window window) {
    const Window narrow{-window.alpha - 1, -window.alpha};
    int score = -alphaBeta(next, reduced, ply + 1, narrow);
    if (full <= 0)
        return score;
    if (score > window.alpha && reduced < full)
        score = -alphaBeta(next, full, ply + 1, narrow);
    if (score > window.alpha && score < window.beta)
        score = -alphaBeta(next, full, ply + 1, {-window.beta, -window.alpha});
    return score;
}

int Engine::searchMoves(const Board& board, int depth, int ply, Window window, Move& best) {
    MoveList list; // NOLINT(*-member-init): too hot to clear
    evaluator_.rankMoves(board, list);
    if (ply == 0)
        list.size -=
            static_cast<int>(std::ranges::remove_if(list.all(), [this](const RankedMove& each) {
                                 return std::ranges::count(excluded_, each.move) > 0;
                             }).size());
    const std::span<RankedMove> moves = list.all();
    if (const auto known = std::ranges::find(moves, best, &RankedMove::move); known != moves.end())
        std::rotate(moves.begin(), known, known + 1);
    const int cost = list.size == 1 ? parameters_.onlyMoveCost : parameters_.moveCost;
    const int full = depth - (triesEverything_ ? onePly : cost);
    int bestScore = -infinity;
    for (int index = 0; index < list.size && bestScore < window.beta; ++index) {
        const int alpha = std::max(window.alpha, bestScore);
        const int reduced = index == 0 ? full : full - reductionOf(list, index, depth);
        // While every move so far loses, none may be passed over.
        if (reduced < -parameters_.pruningDepth && reduced < full && ply > 0 &&
            !isDecisive(bestScore))
            continue;
        const Board next = board.after(moves[index].move);
        const int score = index == 0
                              ? -alphaBeta(next, full, ply + 1, {-window.beta, -alpha})
                              : searchLaterMove(next, reduced, full, ply, {alpha, window.beta});
        if (counter_.mustStop())
            break;
        if (score > alpha || (index == 0 && best != moves[0].move)) {
            best = moves[index].move;
            rootMove_ = ply == 0 ? best : rootMove_;
        }
        bestScore = std::max(bestScore, score);
    }
    return bestScore;
}

int Engine::alphaBeta(const Board& board, int depth, int ply, Window window) {
    counter_.countNode();
    if (board.isOver())
        return board.result() * (winScore - ply);
    if (ply > 0 && board.winningMove() >= 0)
        return winScore - ply - 1;
    if (depth <= 0)
        return std::clamp(evaluator_.evaluate(board, ply), -highestEvaluation, highestEvaluation);

    const std::uint64_t key = keyOf(board);
    Entry& slot = entryFor(key);
    prefetch(&slot);
    const int evaluation =
        std::clamp(evaluator_.evaluate(board, ply), -highestEvaluation, highestEvaluation);
    const Entry known = slot.hash == key ? slot : Entry{};
    const bool isNullWindow = window.beta - window.alpha == 1;
    if (const int score = movedBy(known.score, -ply);
        ply > 0 && (isNullWindow || triesEverything_) &&
        (known.depth >= depth || isDecisive(score)) &&
        (((known.bounds & Lower) != 0 && score >= window.beta &&
          (score > 0 || known.depth >= depth)) ||
         ((known.bounds & Upper) != 0 && score <= window.alpha &&
          (score < 0 || known.depth >= depth))))
        return score;
    if (isNullWindow && !triesEverything_ && !isDecisive(window.beta) &&
        evaluation - parameters_.margin - parameters_.marginForDepth * depth / onePly >=
            window.beta)
        return (evaluation + window.beta) / 2;

    Move best = ply == 0 && rootMove_ >= 0 ? rootMove_ : known.move;
    const int score = searchMoves(board, depth, ply, window, best);
    if (!counter_.mustStop() && (ply > 0 || excluded_.empty()))
        slot = {key, static_cast<std::int16_t>(movedBy(score, ply)),
                static_cast<std::int16_t>(depth), static_cast<std::int16_t>(best),
                static_cast<std::uint8_t>((score > window.alpha ? Lower : 0) |
                                          (score < window.beta ? Upper : 0))};
    return score;
}

std::vector<Move> Engine::lineFrom(Board board, Move first) {
    std::vector<Move> line;
    for (Move move = first; move >= 0;) {
        board = board.after(line.emplace_back(move));
        const Entry& entry = entryFor(keyOf(board));
        move = board.winningMove();
        if (move < 0 && entry.hash == keyOf(board))
            move = entry.move;
    }
    return line;
}

void Engine::begin(const SearchLimits& limits, bool triesEverything,
                   std::span<const Move> excluded) {
    counter_ = lines::engine::NodeCounter(limits);
    triesEverything_ = triesEverything;
    excluded_ = excluded;
    rootMove_ = -1;
}

std::optional<SearchResult> Engine::searchOnce(const Board& board, int depth, Window window) {
    const int score = alphaBeta(board, depth * onePly, 0, window);
    if (counter_.mustStop())
        return std::nullopt;
    return SearchResult{lineFrom(board, rootMove_), score, depth, isDecisive(score)};
}

std::optional<SearchResult> Engine::searchAll(const Board& board, int plies,
                                              const SearchLimits& limits) {
    begin(limits, true, {});
    return searchOnce(board, plies, {-infinity, infinity});
}

std::optional<SearchResult> Engine::solve(const Board& board, const SearchLimits& limits,
                                          std::span<const Move> excluded) {
    begin(limits, true, excluded);
    // A depth that no game reaches makes each stored score exact.
    auto result = searchOnce(board, 2 * moveCount, {-1, 1});
    if (result) {
        result->depth = board.emptySquares();
        result->isExact = true;
    }
    return result;
}

SearchResult Engine::deepen(const Board& board, const SearchLimits& limits,
                            std::span<const Move> excluded) {
    begin({.stop = {}}, false, excluded);
    SearchResult best = *searchOnce(board, 1, {-infinity, infinity});
    counter_ = lines::engine::NodeCounter(limits);
    for (int depth = 2; depth <= limits.depth && !counter_.mustStop(); ++depth) {
        if (isDecisive(best.score) && depth > pliesToEnd(best.score) + 4)
            break;
        Window window{best.score - 24, best.score + 24};
        for (int step = 48; const auto found = searchOnce(board, depth, window); step *= 3) {
            if (found->score > window.alpha && found->score < window.beta) {
                best = *found;
                break;
            }
            if (found->score <= window.alpha)
                window.alpha = std::max(found->score - step, -infinity);
            else
                window.beta = std::min(found->score + step, infinity);
        }
    }
    // A round that was cut short may still have found a better move.
    if (rootMove_ != best.line.front() && !isDecisive(best.score))
        best.line = lineFrom(board, rootMove_);
    return best;
}

SearchResult Engine::solveOrDeepen(const Board& board, const SearchLimits& limits,
                                   std::span<const Move> excluded) {
    if (board.emptySquares() > parameters_.squaresToSolve)
        return deepen(board, limits, excluded);
    const auto shareOf = [&](int divisor) {
        SearchLimits part = limits;
        part.nodes /= divisor;
        if (const auto now = lines::engine::Clock::now();
            limits.deadline != SearchLimits().deadline)
            part.deadline = now + (limits.deadline - now) / divisor;
        return part;
    };
    const auto solved = solve(board, shareOf(3), excluded);
    SearchResult result = deepen(board, shareOf(solved ? 2 : 1), excluded);
    if (!solved || isDecisive(result.score))
        return result;
    if (solved->score > 0)
        return *solved;
    // Among the moves that are as good as any, the search's choice gives the opponent most trouble.
    const Board next = board.after(result.line.front());
    if (solved->score == 0 && !next.isOver())
        if (const auto reply = solve(next, shareOf(1)); !reply || reply->score != 0)
            return *solved;
    if (solved->score == 0 && next.isOver())
        return *solved;
    result.score = solved->score;
    result.isExact = true;
    return result;
}

SearchResult Engine::search(const Board& board, const SearchLimits& limits,
                            std::span<const Move> excluded) {
    SearchResult result = solveOrDeepen(board, limits, excluded);
    if (!parameters_.findsExactLength || !isDecisive(result.score))
        return result;
    begin(limits, true, excluded);
    for (int plies = 1; plies <= pliesToEnd(result.score) && !counter_.mustStop(); ++plies)
        if (auto found = searchOnce(board, plies, {-infinity, infinity});
            found && isDecisive(found->score) && pliesToEnd(found->score) <= plies) {
            found->depth = std::max(plies, result.depth);
            found->hasExactLength = true;
            return *found;
        }
    return result;
}

SearchResult Engine::searchOnly(const Board& board, Move move, const SearchLimits& limits) {
    std::vector<Move> others = board.moves();
    std::erase(others, move);
    return search(board, limits, others);
}

std::vector<SearchResult> Engine::bestLines(const Board& board, int count,
                                            const SearchLimits& limits) {
    std::vector<SearchResult> found;
    std::vector<Move> taken;
    while (taken.size() < std::min<std::size_t>(count, board.moves().size()))
        taken.push_back(found.emplace_back(search(board, limits, taken)).line.front());
    std::ranges::stable_sort(found, std::greater(), &SearchResult::score);
    return found;
}

} // namespace quadrille::ultimate::engine
