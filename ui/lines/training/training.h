#pragma once

#include "ui/lines/training/course.h"
#include "ui/pages/tab_module.h"

namespace quadrille::ui {

class StoneBoard;

/// The puzzles and the mistakes of Pente, or of five in a row.
struct Training {
    const GameKind* kind;
    /// They last as long as the program.
    std::function<std::span<const lines::Puzzle>()> puzzles;
    std::function<StoneBoard*()> createBoard;

    Page* createPage(std::unique_ptr<Course> course) const;
    Page* createPuzzlePage(const Activity::Context& context) const;
    Page* createMistakesPage(const Activity::Context& context) const;
    /// As a GameModule wants it.
    std::function<Page*()> keepMistakes(const Record& record, const Review& review,
                                        Profiles& profiles) const;
};

} // namespace quadrille::ui
