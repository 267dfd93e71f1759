#pragma once

#include "core/lines/training/puzzle.h"

namespace quadrille::embedded {
std::string_view pentePuzzles();
}

namespace quadrille::pente {

inline std::span<const lines::Puzzle> puzzles() {
    static const std::vector<lines::Puzzle> all = lines::parsePuzzles(embedded::pentePuzzles());
    return all;
}

} // namespace quadrille::pente
