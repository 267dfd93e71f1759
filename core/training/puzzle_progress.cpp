#include "core/training/puzzle_progress.h"

#include <QSet>

namespace quadrille {
namespace {

constexpr Rating startingRating{700};
constexpr double deviationOfAPuzzle = 120;
/// By Stretch. A puzzle 100 below the player is solved about two times in three.
constexpr std::array offsets{-100.0, -450.0, 250.0};
/// In rating points: how much less a failed puzzle suits.
constexpr double penaltyOnceFailed = 100;
constexpr double penaltyOfEachMove = 1.5;
/// For the theme of the last puzzle, and of the one before.
constexpr std::array penaltiesOfARepeat{400.0, 40.0};
constexpr double penaltyOnceSeen = 10'000;

QSet<QString> setOf(const QStringList& entries) {
    return {entries.begin(), entries.end()};
}

/// In the stream or in a pack.
QSet<QString> solvedIn(const Progress& progress) {
    QSet<QString> solved = setOf(progress.puzzlesSolved);
    for (const Award& award : progress.awards)
        solved << award.id;
    return solved;
}

} // namespace

Rating PuzzleProgress::rating() const {
    const Rating stored = learner_.progress().puzzleRating.value_or(startingRating);
    const bool isSane = std::abs(stored.value) < 10'000 && stored.deviation > 0 &&
                        stored.deviation <= Rating::highestDeviation && stored.volatility > 0 &&
                        stored.volatility < 1;
    return isSane ? stored : startingRating;
}

double PuzzleProgress::ratingWanted(Stretch stretch) const {
    return rating().value + offsets.at(static_cast<std::size_t>(stretch));
}

int PuzzleProgress::countSolved(std::span<const Puzzle> puzzles) const {
    const QSet<QString> solved = solvedIn(learner_.progress());
    return static_cast<int>(std::ranges::count_if(puzzles, [&](const Puzzle& puzzle) {
        return solved.contains(QString::fromStdString(puzzle.position));
    }));
}

const Puzzle& PuzzleProgress::next(std::span<const Puzzle> puzzles, Stretch stretch,
                                   const std::string& theme,
                                   const std::vector<const Puzzle*>& shown) const {
    const QSet<QString> solved = solvedIn(learner_.progress());
    const QSet<QString> failed = setOf(learner_.progress().puzzlesFailed);
    const double wanted = ratingWanted(stretch);
    const auto misfitOf = [&](const Puzzle& puzzle) {
        const QString id = QString::fromStdString(puzzle.position);
        const auto sightings = std::ranges::count(shown, &puzzle) + (solved.contains(id) ? 1 : 0);
        double misfit = std::abs(puzzle.rating - wanted) +
                        penaltyOfEachMove * puzzle.movesPlayed() +
                        (failed.contains(id) ? penaltyOnceFailed : 0) +
                        penaltyOnceSeen * static_cast<double>(sightings);
        for (std::size_t back = 0; back < std::min(shown.size(), penaltiesOfARepeat.size()); ++back)
            if (shown[shown.size() - 1 - back]->theme == puzzle.theme)
                misfit += penaltiesOfARepeat.at(back);
        return std::pair(!theme.empty() && puzzle.theme != theme, misfit);
    };
    return *std::ranges::min_element(puzzles, {}, misfitOf);
}

void PuzzleProgress::record(const Puzzle& puzzle, bool isSolved) {
    const QString id = QString::fromStdString(puzzle.position);
    const Progress before = learner_.progress();
    if (before.starsFor(id) > 0)
        return;
    if (!before.puzzlesFailed.contains(id))
        rate(puzzle.rating, isSolved);
    learner_.edit([&](Progress& progress) {
        progress.puzzlesFailed.removeOne(id);
        (isSolved ? progress.puzzlesSolved : progress.puzzlesFailed) << id;
    });
}

void PuzzleProgress::rate(int puzzleRating, bool isSolved) {
    const Rating after = ratingAfter(
        rating(),
        std::array{RatedGame{{1.0 * puzzleRating, deviationOfAPuzzle}, isSolved ? 1.0 : 0.0}});
    lastChange_ = qRound(after.value) - qRound(rating().value);
    learner_.edit([&](Progress& progress) { progress.puzzleRating = after; });
}

} // namespace quadrille
