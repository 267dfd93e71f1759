#pragma once

#include "core/base/text.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace quadrille {

/// The levels that a game offers under some of its rule sets. Ratings compare within one ladder.
struct Ladder {
    using Ratings = std::map<std::string, int, std::less<>>;

    Text name;
    /// Level ids, weakest first.
    std::vector<std::string> levels;
    /// By level. A ladder that has not been measured has none.
    Ratings ratings = {};
    /// Empty for a game's first ladder, which takes those that no other names.
    std::vector<std::string> ruleSets = {};
    /// For each level of the game's other ladders, the one that plays in its place.
    std::map<std::string, std::string, std::less<>> equivalents = {};
    /// The level that never loses, if the ladder ends with one.
    std::string unbeatable = {};
    /// What the better medal takes, as a sentence.
    Text handsomeWin = {};

    /// That level, or its equivalent.
    std::string levelFor(const std::string& level) const;
    /// From 0. It takes any level of the game.
    int rankOf(const std::string& level) const;
    /// Nothing for the strongest.
    std::optional<std::string> levelAbove(const std::string& level) const;
};

/// Reads a level and its rating from each line, as `quadrille-train RULES-ratings` prints them.
Ladder::Ratings parseRatings(std::string_view text);

} // namespace quadrille
