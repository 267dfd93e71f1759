#include "core/lines/engine/iterative_deepening.h"

#include "core/base/random.h"

#include <memory>

namespace quadrille::lines::engine {
namespace {

class IterativeDeepening {
public:
    IterativeDeepening(const State& state, const SearchContext& context,
                       const SearchRequest& request)
        : request_(request), window_(context.parameters.aspirationWindow),
          search_(state, context, request.limits), moves_(allowedRootMoves()),
          lineCount_(std::min<std::size_t>(request.lines, moves_.size())) {
        Random random(request.seed);
        for (RootMove& move : moves_)
            move.bonus = random.below(request.variety + 1);
    }

    SearchResult run() {
        if (search_.board().winsAt(moves_.front().point, search_.board().toMove()))
            return {{{{cellOf(moves_.front().point)}, winScore - 1, 1}}};
        int settledDepths = 0;
        for (int plies = 1; plies <= request_.limits.depth && !mustStop(); ++plies) {
            const RootMove before = moves_.front();
            for (std::size_t line = 0; line < lineCount_ && !mustStop(); ++line)
                searchWithAspiration(std::span(moves_).subspan(line), plies);
            if (mustStop()) {
                // The moves that were still to come may have held.
                if (seemsLost(moves_.front().score) && !seemsLost(before.score))
                    moves_.front().score = before.score;
                break;
            }
            std::ranges::stable_sort(bestMoves(), std::greater{}, &RootMove::score);
            const bool awaitsProof = request_.provesResult && !proveResult(plies);
            if (request_.onDepth)
                request_.onDepth(result());
            settledDepths = std::ranges::all_of(bestMoves(), seemsDecided, &RootMove::score)
                                ? settledDepths + 1
                                : 0;
            const bool isForced = moves_.size() == 1 && !request_.needsScore;
            if ((settledDepths > 3 && !awaitsProof) || (isForced && plies == 3) ||
                hasUsedItsTime(before))
                break;
        }
        return result();
    }

private:
    std::vector<RootMove> allowedRootMoves() {
        std::vector<RootMove> moves = search_.rootMoves(request_.rootMoves);
        const auto isExcluded = [this](const RootMove& move) {
            return std::ranges::count(request_.excludedMoves, cellOf(move.point)) > 0;
        };
        if (!std::ranges::all_of(moves, isExcluded))
            std::erase_if(moves, isExcluded);
        return moves;
    }

    bool mustStop() const { return search_.counter().mustStop(); }
    std::span<RootMove> bestMoves() { return std::span(moves_).first(lineCount_); }

    bool mayPlayAnyMove() const {
        return request_.rootMoves.empty() && request_.excludedMoves.empty();
    }

    /// False while the result is only likely.
    bool proveResult(int plies) {
        RootMove& best = moves_.front();
        if (seemsWon(best.score) && !isWin(best.score)) {
            const int score = search_.proveWin(best.point, plies);
            best.score = std::max(best.score, score);
            return isWin(score);
        }
        if (seemsLost(best.score) && mayPlayAnyMove() && !provedLoss_) {
            if (const int score = search_.proveLoss(plies); isLoss(score))
                provedLoss_ = score;
            return provedLoss_.has_value();
        }
        return true;
    }

    /// The root's moves are only those near the stones, so their loss alone proves nothing.
    int reportedScore(const RootMove& move) const {
        if (&move != &moves_.front() || !mayPlayAnyMove() || !seemsLost(move.score))
            return move.score;
        return provedLoss_.value_or(doubtLoss(move.score));
    }

    /// Starts with a narrow window round the last score, and widens the side that fails.
    void searchWithAspiration(std::span<RootMove> moves, int plies) {
        const int expected = moves.front().score;
        if (isWin(expected)) {
            search_.searchRoot(moves, plies, expected - 1, winScore);
            return;
        }
        const bool isNarrow = plies > 3 && !seemsDecided(expected);
        int alpha = isNarrow ? expected - window_ : -winScore;
        int beta = isNarrow ? expected + window_ : winScore;
        for (int step = 2 * window_;; step *= 2) {
            const int score = search_.searchRoot(moves, plies, alpha, beta);
            if (mustStop() || (score > alpha && score < beta) ||
                (alpha == -winScore && beta == winScore))
                return;
            if (seemsDecided(score) || step > maxEvaluation)
                std::tie(alpha, beta) = std::pair(-winScore, winScore);
            else if (score <= alpha)
                alpha = score - step;
            else
                beta = score + step;
        }
    }

    /// A best move that keeps changing, or a score that falls, earns more of a match's clock.
    bool hasUsedItsTime(const RootMove& before) {
        instability_ = instability_ / 2 + (before.point != moves_.front().point ? 1 : 0);
        const double fall =
            std::clamp(1.0 * (before.score - moves_.front().score) / scoreScale, 0.0, 1.0);
        return request_.limits.target &&
               Clock::now() - started_ >
                   *request_.limits.target * (0.55 + 0.6 * instability_ + fall);
    }

    SearchResult result() {
        SearchResult found{{}, search_.counter().nodes()};
        for (const RootMove& move : bestMoves())
            if (move.depth > 0 || found.lines.empty())
                found.lines.push_back({search_.principalVariation(move.point, 2 * move.depth + 1),
                                       reportedScore(move), move.depth});
        return found;
    }

    const SearchRequest& request_;
    int window_;
    Clock::time_point started_ = Clock::now();
    AlphaBeta search_;
    std::vector<RootMove> moves_;
    std::size_t lineCount_;
    double instability_ = 0;
    std::optional<int> provedLoss_;
};

} // namespace

SearchResult deepen(const State& state, const SearchContext& context,
                    const SearchRequest& request) {
    return std::make_unique<IterativeDeepening>(state, context, request)->run();
}

} // namespace quadrille::lines::engine
