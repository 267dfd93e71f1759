#include "core/formats/move_words.h"

#include "core/base/strings.h"

#include <algorithm>

namespace quadrille {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view afterNumber = ".)";
constexpr std::string_view separators = " \t,;";

} // namespace

std::vector<std::string_view> moveWordsOf(std::string_view line) {
    std::vector<std::string_view> found;
    for (std::size_t start = 0;
         (start = line.find_first_not_of(separators, start)) < line.size();) {
        std::size_t end = line.find_first_not_of(digits, start);
        if (end > start && end < line.size() &&
            afterNumber.find(line[end]) != std::string_view::npos)
            end = line.find_first_not_of(afterNumber, end);
        else
            end = line.find_first_of(separators, start);
        found.push_back(line.substr(start, end - start));
        start = end;
    }
    return found;
}

std::optional<int> moveNumberOf(std::string_view word) {
    return word.starts_with('-')
               ? std::nullopt
               : parseNumber(word.substr(0, word.find_last_not_of(afterNumber) + 1));
}

bool looksLikeAPoint(std::string_view word) {
    return (word.size() == 2 || word.size() == 3) && isLetter(word.front()) &&
           word.find_first_not_of(digits, 1) == std::string_view::npos;
}

std::vector<std::string_view> pointsOfString(std::string_view word) {
    constexpr int largestBoard = 20;
    std::vector<std::string_view> points;
    for (; !word.empty(); word.remove_prefix(points.back().size())) {
        const std::string_view point =
            points.emplace_back(word.substr(0, word.find_first_not_of(digits, 1)));
        const int row = looksLikeAPoint(point) ? *parseNumber(point.substr(1)) : 0;
        // Anything else is more likely a postcode or a reference.
        if (row < 1 || row > largestBoard || upperCase(point).front() >= 'A' + largestBoard)
            return {};
    }
    return points;
}

std::string_view unquoted(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of("> \t"), line.size()));
}

Status MoveNumbering::check(std::string_view number, std::size_t movesPlayed) {
    const int given = moveNumberOf(number).value_or(0);
    mayCountPairs_ = mayCountPairs_ && std::cmp_equal(given, movesPlayed / 2 + 1) &&
                     (movesPlayed % 2 == 0 || number.ends_with(".."));
    mayCountMoves_ = mayCountMoves_ && std::cmp_equal(given, movesPlayed + 1);
    if (mayCountPairs_ || mayCountMoves_)
        return success;
    return phrase("Records",
                  "The number %1 is out of place: a move before it is missing, or one too many.")
        .with(given);
}

} // namespace quadrille
