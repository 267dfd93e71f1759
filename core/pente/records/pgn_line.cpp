#include "core/pente/records/pgn_line.h"

#include "core/base/strings.h"
#include "core/formats/move_words.h"

#include <algorithm>
#include <array>

namespace quadrille::pente::pgn {
namespace {

constexpr auto nowhere = std::string_view::npos;

bool isDottedNumber(std::string_view word) {
    return word.ends_with('.') && moveNumberOf(word);
}

bool belongsAmongMoves(std::string_view word) {
    return resemblesAPoint(word) || moveNumberOf(word) || endingOf(word);
}

/// Such as "Ol0", "O 10" or "(O10) (P9)".
bool mayBeGarbledPoints(Words words) {
    return std::ranges::all_of(words, [](std::string_view word) { return word.size() <= 5; }) &&
           std::ranges::any_of(words, [](std::string_view word) {
               return word.find_first_of("0123456789") != nowhere;
           });
}

} // namespace

std::optional<Tag> firstTagOf(std::string_view line) {
    constexpr std::size_t maxTagLength = 400;
    for (std::size_t start = 0; (start = line.find('[', start)) != nowhere; ++start) {
        const std::string_view tag = line.substr(start + 1, maxTagLength);
        const std::size_t open = tag.find_first_of("\"[]");
        if (open == nowhere || open == 0 || tag[open] != '"')
            continue;
        // Nothing is escaped, so the value runs to the first quote that a bracket follows.
        for (std::size_t close = open; (close = tag.find('"', close + 1)) != nowhere;) {
            const std::size_t end = tag.find_first_not_of(' ', close + 1);
            if (end != nowhere && tag[end] == ']')
                return Tag{line.substr(0, start), lowerCase(trimmed(tag.substr(0, open))),
                           trimmed(tag.substr(open + 1, close - open - 1)),
                           line.substr(start + end + 2)};
        }
    }
    return std::nullopt;
}

std::optional<std::string> brokenTagOf(std::string_view text) {
    if (!text.starts_with('['))
        return std::nullopt;
    const std::string start = lowerCase(text.substr(1, 9));
    for (const std::string_view name : {"game", "gametype", "result", "rated", "player's swapped?"})
        if (start.starts_with(std::string(splitOnce(name, ' ').first) + ' '))
            return std::string(name);
    return std::nullopt;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> found;
    for (const std::string_view word : moveWordsOf(text)) {
        const std::string_view bare = word.substr(0, word.find_last_not_of("!?.#+") + 1);
        if (looksLikeAPoint(bare))
            found.push_back(bare);
        else if (const auto [white, black] = splitOnce(bare, '-');
                 looksLikeAPoint(white) && looksLikeAPoint(black))
            found.insert(found.end(), {white, black});
        else
            found.push_back(word);
    }
    const auto label =
        std::ranges::find_if(found, [](std::string_view word) { return word.ends_with(':'); });
    if (found.end() - label > 2 && startOnTheCentre({label + 1, found.end()}) &&
        std::none_of(found.begin(), label, resemblesAPoint) &&
        std::all_of(label + 1, found.end(), belongsAmongMoves))
        found.erase(found.begin(), label + 1);
    return found;
}

std::optional<std::string_view> endingOf(std::string_view word) {
    using Spelling = std::pair<std::string_view, std::string_view>;
    static constexpr auto spellings = std::to_array<Spelling>({{"1-0", "1-0"},
                                                               {"1–0", "1-0"},
                                                               {"0-1", "0-1"},
                                                               {"0–1", "0-1"},
                                                               {"0-0", "1/2-1/2"},
                                                               {"1/2-1/2", "1/2-1/2"},
                                                               {"½-½", "1/2-1/2"},
                                                               {"½–½", "1/2-1/2"},
                                                               {"*", "?"},
                                                               {"?", "?"},
                                                               {"resign", "resign"},
                                                               {"resigns", "resign"},
                                                               {"forfeit", "resign"}});
    if (word.size() > 7 || looksLikeAPoint(word))
        return std::nullopt;
    const std::string written = lowerCase(word);
    for (const auto& [spelling, ending] : spellings)
        if (spelling == written)
            return ending;
    return std::nullopt;
}

bool resemblesAPoint(std::string_view word) {
    return looksLikeAPoint(word.substr(0, 2));
}

bool areMoves(Words words) {
    const auto points = std::ranges::count_if(words, resemblesAPoint);
    const bool areMostlyMoves =
        2 * std::ranges::count_if(words, belongsAmongMoves) > std::ssize(words);
    return (points > 0 && areMostlyMoves) || (points > 2 && startOnTheCentre(words));
}

bool mayHideAMove(Words words) {
    return isDottedNumber(words.front()) || mayBeGarbledPoints(words) ||
           std::ranges::any_of(words, [](std::string_view word) {
               return resemblesAPoint(word) || endingOf(word).value_or("?") != "?";
           });
}

bool startOnTheCentre(Words words) {
    if (!words.empty() && moveNumberOf(words.front()) == 1)
        words = words.subspan(1);
    return !words.empty() && (words.front() == "K10" || words.front() == "k10");
}

} // namespace quadrille::pente::pgn
