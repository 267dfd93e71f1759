#include "core/game/ladder.h"

#include "core/base/strings.h"

#include <algorithm>

namespace quadrille {

std::string Ladder::levelFor(const std::string& level) const {
    const auto equivalent = equivalents.find(level);
    return equivalent == equivalents.end() ? level : equivalent->second;
}

int Ladder::rankOf(const std::string& level) const {
    return static_cast<int>(std::ranges::find(levels, levelFor(level)) - levels.begin());
}

std::optional<std::string> Ladder::levelAbove(const std::string& level) const {
    const int above = rankOf(level) + 1;
    return above < std::ssize(levels) ? std::optional(levels[above]) : std::nullopt;
}

Ladder::Ratings parseRatings(std::string_view text) {
    Ladder::Ratings ratings;
    for (const std::string_view line : linesOf(text))
        if (const auto [level, rating] = splitOnce(line, ' '); parseNumber(rating))
            ratings.emplace(level, *parseNumber(rating));
    return ratings;
}

} // namespace quadrille
