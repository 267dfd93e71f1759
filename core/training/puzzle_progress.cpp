#include "core/training/puzzle_progress.h"

#include <QSet>

namespace quadrille {
namespace {

constexpr Rating startingRating{700};
constexpr double deviationOfAPuzzle = 120;
/// A puzzle this far below the player is solved about two times in three.
constexpr double easing = 100;
/// In rating points: how much less a failed puzzle suits.
constexpr double penaltyOnceFailed = 100;
/// A crowded board is tiring, so it comes later.
constexpr double penaltyOfEachMove = 1.5;

QSet<QString> setOf(const QStringList& entries) {
    return {entries.begin(), entries.end()};
}

} // namespace

Rating PuzzleProgress::rating() const {
    const Rating stored = progress().puzzleRating.value_or(startingRating);
    const bool isSane = std::abs(stored.value) < 10'000 && stored.deviation > 0 &&
                        stored.deviation <= Rating::highestDeviation && stored.volatility > 0 &&
                        stored.volatility < 1;
    return isSane ? stored : startingRating;
}

int PuzzleProgress::countSolved(std::span<const lines::Puzzle> puzzles) const {
    const QSet<QString> solved = setOf(progress().puzzlesSolved);
    return static_cast<int>(std::ranges::count_if(puzzles, [&](const lines::Puzzle& puzzle) {
        return solved.contains(QString::fromStdString(puzzle.position));
    }));
}

const lines::Puzzle* PuzzleProgress::next(std::span<const lines::Puzzle> puzzles,
                                          std::optional<lines::Theme> theme,
                                          const std::set<const lines::Puzzle*>& skipped) const {
    const QSet<QString> solved = setOf(progress().puzzlesSolved);
    const QSet<QString> failed = setOf(progress().puzzlesFailed);
    const double wanted = rating().value - easing;
    const lines::Puzzle* best = nullptr;
    double leastMisfit = 0;
    for (const lines::Puzzle& puzzle : puzzles) {
        const QString id = QString::fromStdString(puzzle.position);
        if (solved.contains(id) || skipped.contains(&puzzle) ||
            theme.value_or(puzzle.theme) != puzzle.theme)
            continue;
        const auto moves = static_cast<double>(std::ranges::count(puzzle.position, ' '));
        const double misfit = std::abs(puzzle.rating - wanted) +
                              (failed.contains(id) ? penaltyOnceFailed : 0) +
                              penaltyOfEachMove * moves;
        if (best == nullptr || misfit < leastMisfit)
            std::tie(best, leastMisfit) = std::pair(&puzzle, misfit);
    }
    return best;
}

void PuzzleProgress::record(const lines::Puzzle& puzzle, bool isSolved) {
    const QString id = QString::fromStdString(puzzle.position);
    Progress after = progress();
    if (!after.puzzlesFailed.removeOne(id))
        after.puzzleRating = ratingAfter(
            rating(),
            std::array{RatedGame{{1.0 * puzzle.rating, deviationOfAPuzzle}, isSolved ? 1.0 : 0.0}});
    if (QStringList& list = isSolved ? after.puzzlesSolved : after.puzzlesFailed;
        !list.contains(id))
        list << id;
    profiles_.setProgress(profile_, gameId_, std::move(after));
}

} // namespace quadrille
