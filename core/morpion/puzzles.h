#pragma once

#include "core/lines/training/puzzle.h"

namespace quadrille::embedded {
std::string_view fivePuzzles();
}

namespace quadrille::morpion {

inline std::span<const lines::Puzzle> puzzles() {
    static const std::vector<lines::Puzzle> all = lines::parsePuzzles(embedded::fivePuzzles());
    return all;
}

} // namespace quadrille::morpion
