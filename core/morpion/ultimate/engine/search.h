#pragma once

#include "core/lines/engine/search_limits.h"
#include "core/morpion/ultimate/engine/evaluator.h"

namespace quadrille::ultimate::engine {

using lines::engine::SearchLimits;

/// Less the plies that it takes. Such a score rests on every defence.
inline constexpr int winScore = 30'000;

constexpr bool isDecisive(int score) {
    return score >= winScore - moveCount || score <= moveCount - winScore;
}
/// Of a decisive score.
constexpr int pliesToEnd(int score) {
    return winScore - (score > 0 ? score : -score);
}
/// The winner's moves: above 0 for a win, below 0 for a loss, and else 0. If it is the loser who
/// must close the last grid, that counts as one more.
constexpr int movesToEnd(int score) {
    if (!isDecisive(score))
        return 0;
    return score > 0 ? pliesToEnd(score) / 2 + 1 : -(pliesToEnd(score) + 1) / 2;
}

/// Depths are in 32nds of a ply, and margins in the units of a score.
struct SearchParameters {
    /// What a move takes off the depth, and what an only move does.
    int moveCost = 32;
    int onlyMoveCost = 8;
    /// A later move is searched less deeply: by this much, then by so much for each unit of logit
    /// that the network puts it behind the first, and for each doubling of its place and the depth.
    int reduction = 16;
    int reductionForGap = 34;
    int reductionForPlace = 6;
    /// A move whose reduced depth is this far below 0 is not tried.
    int pruningDepth = 4;
    /// A position this far above beta, and more for each ply, is not searched.
    int margin = 30;
    int marginForDepth = 40;
    /// With this many empty squares or fewer, it first tries to solve the position.
    int squaresToSolve = 24;
    /// Whether it goes on, once it has a proof, to the quickest win and the longest defence.
    bool findsExactLength = false;
};

struct SearchResult {
    /// The best move first.
    std::vector<Move> line;
    int score = 0;
    /// In plies.
    int depth = 0;
    /// Whether the score is that of perfect play. With 0, the game is then a draw.
    bool isExact = false;
    /// If not, a decisive game may end sooner than the score says.
    bool hasExactLength = false;
};

/// Alpha-beta with a transposition table, which it keeps from one search to the next.
class Engine {
public:
    /// The network must outlive it.
    explicit Engine(std::size_t tableBytes = 1U << 18U,
                    const Network& network = Network::standard(),
                    const SearchParameters& parameters = {});

    /// The game must not be over, and some move must not be excluded.
    SearchResult search(const Board& board, const SearchLimits& limits,
                        std::span<const Move> excluded = {});
    /// The same for one legal move.
    SearchResult searchOnly(const Board& board, Move move, const SearchLimits& limits);
    /// Up to that many, the best first. The limit on nodes is for each.
    std::vector<SearchResult> bestLines(const Board& board, int count, const SearchLimits& limits);
    /// Tries every move to the end of the game. The score tells a win, a draw and a loss apart, but
    /// a win need not be the quickest. Nothing if the limits come first.
    std::optional<SearchResult> solve(const Board& board, const SearchLimits& limits,
                                      std::span<const Move> excluded = {});
    /// Tries every move for that many plies, so a decisive score is the quickest.
    std::optional<SearchResult> searchAll(const Board& board, int plies,
                                          const SearchLimits& limits);

private:
    enum Bound : std::uint8_t { Lower = 1, Upper = 2 };

    struct Entry {
        std::uint64_t hash = 0;
        std::int16_t score = 0;
        std::int16_t depth = 0;
        std::int16_t move = -1;
        std::uint8_t bounds = 0;
    };

    struct Window {
        int alpha;
        int beta;
    };

    void begin(const SearchLimits& limits, bool triesEverything, std::span<const Move> excluded);
    SearchResult solveOrDeepen(const Board& board, const SearchLimits& limits,
                               std::span<const Move> excluded);
    SearchResult deepen(const Board& board, const SearchLimits& limits,
                        std::span<const Move> excluded);
    std::optional<SearchResult> searchOnce(const Board& board, int depth, Window window);
    int alphaBeta(const Board& board, int depth, int ply, Window window);
    int searchMoves(const Board& board, int depth, int ply, Window window, Move& best);
    /// For a move after the first, which must show that it is better before it gets the whole
    /// window.
    int searchLaterMove(const Board& next, int reduced, int full, int ply, Window window);
    int reductionOf(const MoveList& list, int index, int depth) const;
    std::uint64_t keyOf(const Board& board) const;
    Entry& entryFor(std::uint64_t key) { return table_[key & (table_.size() - 1)]; }
    std::vector<Move> lineFrom(Board board, Move first);

    Evaluator evaluator_;
    SearchParameters parameters_;
    std::vector<Entry> table_;
    lines::engine::NodeCounter counter_{{}};
    bool triesEverything_ = false;
    std::span<const Move> excluded_;
    /// The best move at the root so far.
    Move rootMove_ = -1;
};

} // namespace quadrille::ultimate::engine
