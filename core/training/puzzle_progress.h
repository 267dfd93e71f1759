#pragma once

#include "core/lines/training/puzzle.h"
#include "core/people/profiles.h"

#include <set>

namespace quadrille {

/// One player's puzzles in one game: those solved, those failed, and the rating that follows.
class PuzzleProgress {
public:
    /// The profiles must outlive it.
    PuzzleProgress(Profiles& profiles, std::string gameId, std::string profile)
        : profiles_(profiles), gameId_(std::move(gameId)), profile_(std::move(profile)) {}

    Rating rating() const;
    int countSolved(std::span<const lines::Puzzle> puzzles) const;
    /// The unsolved one that best suits the player's rating. Those that were failed wait until the
    /// others near it are done. Null if all of that theme are solved or skipped.
    const lines::Puzzle* next(std::span<const lines::Puzzle> puzzles,
                              std::optional<lines::Theme> theme,
                              const std::set<const lines::Puzzle*>& skipped = {}) const;
    /// Takes the first attempt of a sitting. Only a puzzle's first sitting moves the rating.
    void record(const lines::Puzzle& puzzle, bool isSolved);

private:
    Progress progress() const { return profiles_.progressOf(profile_, gameId_); }

    Profiles& profiles_;
    std::string gameId_;
    std::string profile_;
};

} // namespace quadrille
