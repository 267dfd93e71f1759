#pragma once

#include "core/exercises/puzzle.h"
#include "core/training/learner.h"

namespace quadrille {

/// How hard a player wants their puzzles, beside their own rating.
enum class Stretch : std::uint8_t { OwnLevel, Easy, Hard };

/// One player's rated puzzles in one game: those solved, those failed, and the rating that follows.
class PuzzleProgress {
public:
    explicit PuzzleProgress(Learner learner) : learner_(std::move(learner)) {}

    Rating rating() const;
    /// The rating that the next puzzle should have.
    double ratingWanted(Stretch stretch) const;
    int countSolved(std::span<const Puzzle> puzzles) const;
    /// The one that suits best, of that theme or else of another than the last. Those that were
    /// failed wait until the others near it are done, and those that were solved or shown in this
    /// sitting come only when no other is left.
    const Puzzle& next(std::span<const Puzzle> puzzles, Stretch stretch = Stretch::OwnLevel,
                       const std::string& theme = {},
                       const std::vector<const Puzzle*>& shown = {}) const;
    /// Takes the first attempt of a sitting. Only a puzzle's first sitting moves the rating.
    void record(const Puzzle& puzzle, bool isSolved);
    /// For a puzzle that will never be met again.
    void rate(int puzzleRating, bool isSolved);
    /// What the last puzzle did to the rating, in whole points.
    int lastChange() const { return lastChange_; }
    void forgetChange() { lastChange_ = 0; }

private:
    Learner learner_;
    int lastChange_ = 0;
};

} // namespace quadrille
