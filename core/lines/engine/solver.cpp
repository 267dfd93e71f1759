#include "core/lines/engine/solver.h"

#include "core/lines/engine/evaluator.h"
#include "core/lines/engine/vcf.h"

#include <memory>

namespace quadrille::lines::engine {
namespace {

constexpr int maxWinLength = 16;
constexpr int noWin = 100;

/// Which moves the attacker considers.
struct AttackWidth {
    /// A move must threaten to win within this many more, should the defender pass.
    int slowestThreat;
    /// How many of the likeliest moves are tried besides those that make a threat on their own
    /// line.
    int quietMoves;
};

/// What is known of a position with the attacker to move. The whole hash is kept, since a mix-up
/// would be a false proof.
struct TableEntry {
    std::uint64_t hash = 0;
    std::int16_t move = noPoint;
    std::int8_t winsIn = noWin;
    /// Holds only for the width that found it.
    std::int8_t failsIn = 0;
    std::int8_t width = 0;
};

class Solver {
public:
    Solver(const State& state, Colour attacker, const SearchLimits& limits)
        : board_(state), evaluator_(Network::standardFor(state.rules), board_), counter_(limits),
          attacker_(attacker), table_(std::bit_ceil(static_cast<std::size_t>(
                                   std::clamp<std::int64_t>(limits.nodes / 2, 1024, 1 << 18)))) {}

    // Iterative deepening. A wider attack costs far more for each move of depth, so it lags behind.
    std::optional<ForcedWin> run() {
        std::optional<ForcedWin> best;
        for (int round = 1; round <= maxWinLength && !counter_.mustStop(); ++round) {
            for (width_ = 0; width_ < std::ssize(widths); ++width_) {
                const int moves = round - width_;
                Point first = noPoint;
                if (moves >= 1 && (!best || moves < best->moves))
                    if (const int needed = board_.toMove() == attacker_ ? attack(moves, first)
                                                                        : defendRoot(moves, first);
                        needed <= moves)
                        best = {needed, cellOf(first)};
            }
        }
        return best;
    }

private:
    static constexpr std::array widths{AttackWidth{2, 0}, AttackWidth{3, 4}, AttackWidth{4, 20}};

    /// The moves in which the attacker, to move, is proved to win; or more than `maxMoves`.
    int attack(int maxMoves, Point& first) {
        counter_.countNode();
        first = board_.winningPoint(attacker_);
        if (first != noPoint)
            return 1;
        if (maxMoves < 2 || board_.isFull())
            return noWin;
        const std::uint64_t hash = board_.hash();
        TableEntry& slot = table_[hash & (table_.size() - 1)];
        TableEntry entry = slot.hash == hash ? slot : TableEntry{hash};
        if (entry.winsIn > maxMoves && (entry.failsIn < maxMoves || entry.width < width_)) {
            tryAttacks(maxMoves, entry);
            slot = entry;
        }
        first = entry.move;
        return entry.winsIn;
    }

    void tryAttacks(int maxMoves, TableEntry& entry) {
        MoveList moves = attacks(maxMoves);
        for (int i = 0; i < moves.size() && !counter_.mustStop(); ++i) {
            const ScopedMove scopedMove(board_, moves.select(i));
            if (const int needed = 1 + defend(maxMoves - 1); needed <= maxMoves) {
                entry.winsIn = static_cast<std::int8_t>(needed);
                entry.move = static_cast<std::int16_t>(moves[i]);
                return;
            }
        }
        entry.failsIn = static_cast<std::int8_t>(maxMoves);
        entry.width = static_cast<std::int8_t>(width_);
    }

    MoveList attacks(int maxMoves) {
        if (const Point threat = board_.winningPoint(opponent(attacker_)); threat != noPoint)
            return board_.defencesTo(threat);
        if (maxMoves == 2) {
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
        if (const int quietMoves = widths.at(width_).quietMoves; quietMoves > 0 && maxMoves > 3) {
            MoveList likeliest = evaluator_.rank(board_.nearbyPoints());
            for (int i = 0; i < std::min(quietMoves, likeliest.size()); ++i)
                insert(points, likeliest.select(i));
        }
        return evaluator_.rank(points);
    }

    /// The same with the defender to move.
    int defend(int maxMoves) {
        counter_.countNode();
        if (board_.isFull() || board_.winningPoint(opponent(attacker_)) != noPoint)
            return noWin;
        if (const Point threat = board_.winningPoint(attacker_); threat != noPoint) {
            MoveList defences = board_.defencesTo(threat);
            return longestDefenceAmong(defences, 1, maxMoves);
        }
        board_.pass();
        const int threatLength =
            quickestWin(2, std::min(maxMoves, widths.at(width_).slowestThreat));
        board_.pass();
        if (threatLength == noWin)
            return noWin;

        // The last move to refute an attack of this length often refutes the next one too.
        PointSet others = board_.legalPoints();
        MoveList likely;
        if (extract(others, killers_.at(maxMoves)))
            likely.add(killers_.at(maxMoves));
        const int longest = longestDefenceAmong(likely, threatLength, maxMoves);
        if (longest == noWin)
            return noWin;
        MoveList rest = evaluator_.rank(others);
        return std::max(longest, longestDefenceAmong(rest, threatLength, maxMoves));
    }

    /// Like `defend`, but it needs no threat, and names the defence that lasts longest.
    int defendRoot(int maxMoves, Point& longestDefence) {
        if (board_.winningPoint(opponent(attacker_)) != noPoint)
            return noWin;
        const Point threat = board_.winningPoint(attacker_);
        MoveList defences =
            threat == noPoint ? evaluator_.rank(board_.legalPoints()) : board_.defencesTo(threat);
        int longest = 0;
        for (int i = 0; i < defences.size() && longest < noWin; ++i) {
            const ScopedMove scopedMove(board_, defences.select(i));
            if (const int lasts = quickestWin(std::max(longest, 1), maxMoves); lasts > longest) {
                longest = lasts;
                longestDefence = defences[i];
            }
        }
        return longest;
    }

    int longestDefenceAmong(MoveList& defences, int minMoves, int maxMoves) {
        // Past these the order no longer matters: a refutation is almost always among them.
        constexpr int sorted = 12;
        int longest = 0;
        for (int i = 0; i < defences.size() && longest < noWin; ++i) {
            const Point defence = i < sorted ? defences.select(i) : defences[i];
            const ScopedMove scopedMove(board_, defence);
            longest = std::max(longest, quickestWin(minMoves, maxMoves));
            if (longest == noWin && minMoves > 1)
                killers_.at(maxMoves) = defence;
        }
        return longest;
    }

    int quickestWin(int minMoves, int maxMoves) {
        Point first = noPoint;
        for (int moves = minMoves; moves <= maxMoves && !counter_.mustStop(); ++moves)
            if (const int needed = attack(moves, first); needed <= maxMoves)
                return needed;
        return noWin;
    }

    Board board_;
    Evaluator evaluator_;
    NodeCounter counter_;
    Colour attacker_;
    int width_ = 0;
    std::vector<TableEntry> table_;
    std::array<Point, maxWinLength> killers_{};
};

} // namespace

std::optional<ForcedWin> solve(const State& state, const SearchLimits& limits) {
    if (state.outcome != ColourOutcome::Undecided)
        return std::nullopt;
    return std::make_unique<Solver>(state, state.toMove, limits)->run();
}

std::optional<ForcedWin> proveLoss(const State& state, const SearchLimits& limits) {
    if (state.outcome != ColourOutcome::Undecided)
        return std::nullopt;
    return std::make_unique<Solver>(state, opponent(state.toMove), limits)->run();
}

} // namespace quadrille::lines::engine
