#pragma once

#include "core/lines/training/puzzle.h"
#include "ui/pages/game_module.h"

// The training that Pente and five in a row share.

namespace quadrille::ui {

/// The puzzles must last as long as the program.
Page* createPuzzlePage(const GameKind& kind, std::span<const lines::Puzzle> puzzles,
                       ProgressStore& store, const std::string& player);
Page* createMistakesPage(ProgressStore& store, const GameTree& game, const std::string& player);
/// As a GameModule wants it.
std::function<Page*()> keepMistakes(const Record& record, const Review& review,
                                    ProgressStore& store);

} // namespace quadrille::ui
