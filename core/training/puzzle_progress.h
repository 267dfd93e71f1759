#pragma once

#include "core/lines/training/puzzle.h"
#include "core/statistics/glicko.h"
#include "core/storage/progress_store.h"

#include <set>

namespace quadrille {

/// One player's puzzles in one game: those solved, those failed, and the rating that follows.
class PuzzleProgress {
public:
    /// The store must outlive it.
    PuzzleProgress(ProgressStore& store, const std::string& gameId, const std::string& player);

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
    ProgressStore& store_;
    /// The names of the store's lists.
    QString solved_;
    QString failed_;
    QString rating_;
};

} // namespace quadrille
