#pragma once

#include "core/naval/solitaire/puzzle.h"

#include <stop_token>

namespace quadrille::naval::solitaire {

inline constexpr int smallestSize = 6;
inline constexpr int largestSize = 12;

/// Names a puzzle for ever, on every machine: packs and the daily challenge rely on that.
struct Recipe {
    int size;
    /// From 1. The puzzle needs a deduction of this grade, and none harder.
    int grade;
    std::uint64_t seed;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// It has one solution, and few given cells. Nothing after a stop.
std::optional<Puzzle> generate(const Recipe& recipe, const std::stop_token& stop = {});

} // namespace quadrille::naval::solitaire
