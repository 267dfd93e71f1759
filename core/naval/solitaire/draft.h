#pragma once

#include "core/naval/solitaire/generator.h"

namespace quadrille::naval::solitaire {

/// The size, the grade and the seed, with spaces between.
std::string formatRecipe(const Recipe& recipe);
std::optional<Recipe> parseRecipe(std::string_view text);

/// A puzzle that has been begun, as a profile keeps it.
struct Draft {
    Recipe recipe;
    int hints = 0;
    Sheet sheet = {};

    /// The recipe, the hints, the ship cells and the water cells, with slashes between.
    std::string format() const;
    static std::optional<Draft> parse(std::string_view text);
};

} // namespace quadrille::naval::solitaire
