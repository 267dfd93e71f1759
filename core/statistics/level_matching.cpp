#include "core/statistics/level_matching.h"

#include <cmath>

namespace quadrille {
namespace {

/// An up-and-down staircase: a win raises it and a loss lowers it by the same step. Wins and losses
/// then balance, however unevenly the levels are spaced.
class Staircase {
public:
    Staircase(int start, int rungs) : position_(start), top_(rungs - 1) {}

    int rank() const { return std::clamp(static_cast<int>(std::floor(position_ + 0.5)), 0, top_); }

    /// `direction` is 1 for a win and -1 for any other result.
    void add(int opponentRank, int direction) {
        // Beating a weaker level, or losing to a stronger one, is no news.
        const int beyond = (opponentRank - rank()) * direction;
        if (beyond < 0)
            return;
        if (beyond > 0)
            position_ = opponentRank;
        if (run_ * direction < 0)
            step_ = std::max(finestStep, step_ / 2);
        run_ = run_ * direction > 0 ? run_ + direction : direction;
        const double step = std::abs(run_) >= longRun ? std::max(step_, 1.0) : step_;
        position_ = std::clamp(position_ + direction * step, -overrun, top_ + overrun);
    }

private:
    static constexpr double finestStep = 0.5;
    /// So many like results in a row suggest that the player has changed.
    static constexpr int longRun = 4;
    /// Someone who matches the first or the last level then seldom meets any other.
    static constexpr double overrun = 1.5;

    double position_;
    int top_;
    /// It starts large on a long ladder, so that a strong newcomer soon finds their place.
    double step_ = std::clamp(top_ / 6.0, finestStep, 2.0);
    int run_ = 0;
};

} // namespace

std::string matchingLevel(std::span<const GameSummary> games, const GameKind& kind,
                          const Ladder& ladder, const std::string& profile) {
    const int rungs = static_cast<int>(ladder.levels.size()) - (ladder.unbeatable.empty() ? 0 : 1);
    Staircase staircase(ladder.rankOf(kind.defaultLevel), rungs);
    for (const GameSummary& game : games) {
        const auto seat = game.seatOf(profile);
        if (game.game == kind.id && &kind.ladderFor(game.rules) == &ladder && seat &&
            game.players[opponent(*seat)].isLevel())
            staircase.add(ladder.rankOf(game.players[opponent(*seat)].name),
                          game.outcome == winFor(*seat) ? 1 : -1);
    }
    return ladder.levels.at(staircase.rank());
}

} // namespace quadrille
