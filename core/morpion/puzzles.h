#pragma once

#include "core/lines/training/themes.h"
#include "core/morpion/game.h"

namespace quadrille::embedded {
std::string_view fivePuzzles();
}

namespace quadrille::morpion {

inline const PuzzleBook& puzzles() {
    static const PuzzleBook book = lines::puzzleBookOf(kind(), embedded::fivePuzzles());
    return book;
}

} // namespace quadrille::morpion
