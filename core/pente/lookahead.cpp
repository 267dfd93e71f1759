#include "core/pente/lookahead.h"

#include "core/base/random.h"

namespace quadrille::pente {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int deepest = 4;
constexpr std::size_t breadth = 9;
constexpr int winScore = 1'000'000;

/// What a stone of `side` on `point` adds to that side's rows and captures.
int gain(const State& state, Cell point, Side side) {
    if (winsAtOnce(state, point, side))
        return winScore;
    constexpr std::array<int, lineToWin> byStonesInRun{1, 6, 36, 160, 0};
    int total = 90 * static_cast<int>(capturesBy(state, point, side).size());
    for (const Cell axis : axes) {
        for (int back = 0; back < lineToWin; ++back) {
            std::size_t own = 0;
            std::size_t empty = 0;
            for (int i = 0; i < lineToWin; ++i) {
                own += state.stones.holds(point + (i - back) * axis, side) ? 1 : 0;
                empty += state.stones.holds(point + (i - back) * axis, std::nullopt) ? 1 : 0;
            }
            if (own + empty == lineToWin)
                total += byStonesInRun[own];
        }
    }
    return total;
}

struct Candidate {
    Cell point;
    int gain = 0;
    /// Its own gain, and the gain that it denies the opponent.
    int urgency = 0;
};

class Lookahead {
public:
    explicit Lookahead(const Request& request)
        : request_(request), random_(request.seed), started_(Clock::now()) {}

    Cell choose(const State& state) {
        const std::vector<Candidate> moves = candidates(state);
        Cell best = moves.front().point;
        for (int depth = 2; depth <= deepest; depth += 2) {
            int alpha = -2 * winScore;
            Cell bestAtDepth = best;
            for (const Candidate& move : moves) {
                const int value = valueOf(state, move, depth, alpha, 2 * winScore);
                if (value > alpha) {
                    alpha = value;
                    bestAtDepth = move.point;
                }
            }
            if (mustStop())
                break;
            best = bestAtDepth;
        }
        return best;
    }

private:
    bool mustStop() const {
        const auto& time = request_.budget.time;
        return request_.stop.stop_requested() || (time && Clock::now() - started_ >= *time);
    }

    std::vector<Candidate> candidates(const State& state) {
        std::vector<Candidate> moves;
        for (const Cell point : movesNearStones(state, 2)) {
            const int own = gain(state, point, state.toMove);
            const int denied = gain(state, point, opponent(state.toMove));
            moves.push_back({point, own, 4 * own + 3 * denied});
        }
        random_.shuffle(moves);
        std::ranges::stable_sort(moves, std::greater{}, &Candidate::urgency);
        moves.resize(std::min(moves.size(), breadth));
        return moves;
    }

    int valueOf(const State& state, const Candidate& move, int depth, int alpha, int beta) {
        if (move.gain == winScore)
            return winScore + winScore / 10 * depth;
        const int worth = move.urgency > winScore ? move.gain : move.urgency / 4;
        if (depth == 1 || mustStop())
            return worth;
        const State next = *play(state, move.point);
        if (next.outcome == Outcome::Draw)
            return 0;
        for (const Candidate& reply : candidates(next)) {
            beta = std::min(beta,
                            worth - valueOf(next, reply, depth - 1, worth - beta, worth - alpha));
            if (beta <= alpha)
                break;
        }
        return beta;
    }

    const Request& request_;
    Random random_;
    Clock::time_point started_;
};

} // namespace

Cell playLookahead(const State& state, const Request& request) {
    return Lookahead(request).choose(state);
}

} // namespace quadrille::pente
