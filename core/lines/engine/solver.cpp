#include "core/lines/engine/solver.h"

#include "core/lines/engine/evaluator.h"
#include "core/lines/engine/fours.h"

#include <memory>

namespace quadrille::lines::engine {
namespace {

constexpr int longestWin = 16;
constexpr int noWin = 100;

/// How freely the attacker plays.
struct Style {
    /// A move must threaten to win within this many more, should the defender pass.
    int slowestThreat;
    /// How many of the likeliest moves are tried besides those that make a threat on their own
    /// line.
    int quietMoves;
};

/// What is known of a position with the attacker to move. The whole hash is kept, since a mix-up
/// would be a false proof.
struct Finding {
    std::uint64_t hash = 0;
    std::int16_t move = noPoint;
    std::int8_t winsIn = noWin;
    /// Holds only for the style that found it.
    std::int8_t failsIn = 0;
    std::int8_t style = 0;
};

class Solver {
public:
    Solver(const State& state, Colour attacker, const Limits& limits)
        : board_(state), evaluator_(Network::standardFor(state.rules), board_), allowance_(limits),
          attacker_(attacker), findings_(std::bit_ceil(static_cast<std::size_t>(
                                   std::clamp<std::int64_t>(limits.nodes / 2, 1024, 1 << 18)))) {}

    // The freer styles cost far more for each move of depth, so they follow some way behind.
    std::optional<ForcedWin> run() {
        std::optional<ForcedWin> best;
        for (int round = 1; round <= longestWin && !allowance_.isSpent(); ++round) {
            for (style_ = 0; style_ < std::ssize(styles); ++style_) {
                const int moves = round - style_;
                Point first = noPoint;
                if (moves >= 1 && (!best || moves < best->moves))
                    if (const int needed = board_.toMove() == attacker_ ? attack(moves, first)
                                                                        : resist(moves, first);
                        needed <= moves)
                        best = {needed, cellOf(first)};
            }
        }
        return best;
    }

private:
    static constexpr std::array styles{Style{2, 0}, Style{3, 4}, Style{4, 20}};

    /// The moves in which the attacker, to move, is proved to win; or more than `most`.
    int attack(int most, Point& first) {
        allowance_.countNode();
        first = board_.winningPoint(attacker_);
        if (first != noPoint)
            return 1;
        if (most < 2 || board_.isFull())
            return noWin;
        const std::uint64_t hash = board_.hash();
        Finding& slot = findings_[hash & (findings_.size() - 1)];
        Finding finding = slot.hash == hash ? slot : Finding{hash};
        if (finding.winsIn > most && (finding.failsIn < most || finding.style < style_)) {
            tryAttacks(most, finding);
            slot = finding;
        }
        first = finding.move;
        return finding.winsIn;
    }

    void tryAttacks(int most, Finding& finding) {
        MoveList moves = attacks(most);
        for (int i = 0; i < moves.size() && !allowance_.isSpent(); ++i) {
            const Trial trial(board_, moves.select(i));
            if (const int needed = 1 + defend(most - 1); needed <= most) {
                finding.winsIn = static_cast<std::int8_t>(needed);
                finding.move = static_cast<std::int16_t>(moves[i]);
                return;
            }
        }
        finding.failsIn = static_cast<std::int8_t>(most);
        finding.style = static_cast<std::int8_t>(style_);
    }

    MoveList attacks(int most) {
        if (const Point threat = board_.winningPoint(opponent(attacker_)); threat != noPoint)
            return board_.defencesTo(threat);
        if (most == 2) {
            MoveList moves;
            const bool mayTakeTwo = board_.mayWinByCaptures(attacker_, 2);
            board_.forEachPointMaking(Four | Capture | (mayTakeTwo ? unsigned{CaptureThreat} : 0),
                                      attacker_, [&](Point point) {
                                          moves.add(point,
                                                    board_.shapesAt(point, attacker_) & OpenFour);
                                      });
            return moves;
        }
        PointSet points{};
        board_.forEachPointMaking(Four | Three | Capture | CaptureThreat, attacker_,
                                  [&](Point point) { insert(points, point); });
        if (const int quietMoves = styles.at(style_).quietMoves; quietMoves > 0 && most > 3) {
            MoveList likeliest = evaluator_.rank(board_.nearbyPoints());
            for (int i = 0; i < std::min(quietMoves, likeliest.size()); ++i)
                insert(points, likeliest.select(i));
        }
        return evaluator_.rank(points);
    }

    /// The same with the defender to move.
    int defend(int most) {
        allowance_.countNode();
        if (board_.isFull() || board_.winningPoint(opponent(attacker_)) != noPoint)
            return noWin;
        if (const Point threat = board_.winningPoint(attacker_); threat != noPoint) {
            MoveList defences = board_.defencesTo(threat);
            return longestAgainst(defences, 1, most);
        }
        board_.pass();
        const int threatLength = quickestWin(2, std::min(most, styles.at(style_).slowestThreat));
        board_.pass();
        if (threatLength == noWin)
            return noWin;

        // The last move to refute an attack of this length often refutes the next one too.
        PointSet others = board_.legalPoints();
        MoveList likely;
        if (extract(others, refutations_.at(most)))
            likely.add(refutations_.at(most));
        const int longest = longestAgainst(likely, threatLength, most);
        if (longest == noWin)
            return noWin;
        MoveList rest = evaluator_.rank(others);
        return std::max(longest, longestAgainst(rest, threatLength, most));
    }

    /// Like `defend`, but it needs no threat, and names the defence that lasts longest.
    int resist(int most, Point& longestDefence) {
        if (board_.winningPoint(opponent(attacker_)) != noPoint)
            return noWin;
        const Point threat = board_.winningPoint(attacker_);
        MoveList defences =
            threat == noPoint ? evaluator_.rank(board_.legalPoints()) : board_.defencesTo(threat);
        int longest = 0;
        for (int i = 0; i < defences.size() && longest < noWin; ++i) {
            const Trial trial(board_, defences.select(i));
            if (const int lasts = quickestWin(std::max(longest, 1), most); lasts > longest) {
                longest = lasts;
                longestDefence = defences[i];
            }
        }
        return longest;
    }

    int longestAgainst(MoveList& defences, int least, int most) {
        // Past these the order no longer matters: a refutation is almost always among them.
        constexpr int sorted = 12;
        int longest = 0;
        for (int i = 0; i < defences.size() && longest < noWin; ++i) {
            const Point defence = i < sorted ? defences.select(i) : defences[i];
            const Trial trial(board_, defence);
            longest = std::max(longest, quickestWin(least, most));
            if (longest == noWin && least > 1)
                refutations_.at(most) = defence;
        }
        return longest;
    }

    int quickestWin(int least, int most) {
        Point first = noPoint;
        for (int moves = least; moves <= most && !allowance_.isSpent(); ++moves)
            if (const int needed = attack(moves, first); needed <= most)
                return needed;
        return noWin;
    }

    Board board_;
    Evaluator evaluator_;
    Allowance allowance_;
    Colour attacker_;
    int style_ = 0;
    std::vector<Finding> findings_;
    std::array<Point, longestWin> refutations_{};
};

} // namespace

std::optional<ForcedWin> solve(const State& state, const Limits& limits) {
    if (state.outcome != ColourOutcome::Undecided)
        return std::nullopt;
    return std::make_unique<Solver>(state, state.toMove, limits)->run();
}

std::optional<ForcedWin> proveLoss(const State& state, const Limits& limits) {
    if (state.outcome != ColourOutcome::Undecided)
        return std::nullopt;
    return std::make_unique<Solver>(state, opponent(state.toMove), limits)->run();
}

} // namespace quadrille::lines::engine
