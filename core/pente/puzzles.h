#pragma once

#include "core/lines/training/themes.h"
#include "core/pente/game.h"

namespace quadrille::embedded {
std::string_view pentePuzzles();
}

namespace quadrille::pente {

inline const PuzzleBook& puzzles() {
    static const PuzzleBook book = lines::puzzleBookOf(kind(), embedded::pentePuzzles());
    return book;
}

} // namespace quadrille::pente
