#include "core/formats/foreign/pgn_line.h"

#include "core/base/strings.h"
#include "core/formats/foreign/glyphs.h"
#include "core/formats/foreign/notation.h"
#include "core/formats/move_words.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace quadrille::pgn {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

bool isPass(std::string_view word) {
    return word == passMove;
}

bool isDottedNumber(std::string_view word) {
    return word.ends_with('.') && moveNumberOf(word);
}

bool belongsAmongMoves(std::string_view word) {
    return resemblesAMove(word) || isPass(word) || moveNumberOf(word) || endingOf(word) ||
           isAnnotation(word);
}

/// Such as "Ol0" or "O 10", but not "Game 2".
bool mayBeGarbledPoints(Words words) {
    const bool startsWithAWord =
        words.front().size() > 3 && std::ranges::all_of(words.front(), isLetter);
    return !startsWithAWord &&
           std::ranges::all_of(words, [](std::string_view word) { return word.size() <= 5; }) &&
           std::ranges::any_of(
               words, [](std::string_view word) { return word.find_first_of(digits) != nowhere; });
}

/// The length of the quotation mark that the text starts with, or 0.
std::size_t quoteAt(std::string_view text, bool mayBeCurly) {
    if (text.starts_with('"'))
        return 1;
    return mayBeCurly && (text.starts_with("“") || text.starts_with("”")) ? std::strlen("“") : 0;
}

/// Where the opening quote stands in text that starts like a tag, or 0.
std::size_t findOpeningQuote(std::string_view text) {
    if (text.starts_with('['))
        for (std::size_t at = 1; at < text.size() && text[at] != '[' && text[at] != ']'; ++at)
            if (quoteAt(text.substr(at), true) > 0)
                return at > 1 ? at : 0;
    return 0;
}

/// pente.org escapes nothing, so the value runs to the first quote that a bracket follows.
std::optional<Tag> readTag(std::string_view text, bool readsEscapes) {
    const std::size_t open = findOpeningQuote(text);
    const std::size_t quote = quoteAt(text.substr(open), true);
    std::string value;
    for (std::string_view rest = text.substr(open + quote); !rest.empty(); rest.remove_prefix(1)) {
        if (readsEscapes && (rest.starts_with("\\\"") || rest.starts_with("\\\\"))) {
            rest.remove_prefix(1);
        } else if (const std::size_t close = quoteAt(rest, quote > 1); close > 0) {
            if (const std::size_t end = rest.find_first_not_of(' ', close);
                end != nowhere && rest[end] == ']')
                return Tag{{},
                           std::string(trimmed(withPlainSpaces(text.substr(1, open - 1)))),
                           std::string(trimmed(value)),
                           rest.substr(end + 1)};
        }
        value += rest.front();
    }
    return readsEscapes ? readTag(text, false) : std::nullopt;
}

/// With spaces round each parenthesis, apart from that of a number such as "12)", and before a
/// glyph.
std::string spacedOut(std::string_view text) {
    std::string spaced;
    for (const char sign : text) {
        const std::size_t wordStart = sign == ')' ? spaced.find_last_not_of("0123456789.") + 1 : 0;
        const bool endsNumber =
            sign == ')' && wordStart < spaced.size() && spaced[wordStart] != '.' &&
            (wordStart == 0 || std::string_view(" \t,;").find(spaced[wordStart - 1]) != nowhere);
        if (sign == '(' || (sign == ')' && !endsNumber))
            spaced.append({' ', sign, ' '});
        else
            spaced.append(sign == '$' ? " " : "") += sign;
    }
    return spaced;
}

/// Takes a word without parentheses.
void addWord(std::string_view word, std::vector<std::string>& words) {
    const std::string_view bare = word.substr(0, word.find_last_not_of("!?.#+*") + 1);
    const auto [first, second] = splitOnce(bare, '-');
    const bool isEllipsis =
        word == "…" || (word.size() > 1 && word.find_first_not_of('.') == nowhere);
    if (isEllipsis && !words.empty() && moveNumberOf(words.back())) {
        words.back() += "..";
    } else if (isMove(bare) && (bare != "0" || !word.ends_with('.'))) {
        words.emplace_back(bare);
        if (const Glyph* glyph = findGlyph(&Glyph::sign, word.substr(bare.size())))
            words.emplace_back(glyph->inPgn);
    } else if (looksLikeAPoint(first) && looksLikeAPoint(second)) {
        words.emplace_back(first);
        words.emplace_back(second);
    } else if (!word.empty()) {
        words.emplace_back(equalsIgnoringCase(word, passMove) ? passMove : word);
    }
}

} // namespace

std::optional<Tag> firstTagOf(std::string_view line) {
    for (std::size_t start = 0; (start = line.find('[', start)) != nowhere; ++start)
        if (startsWithTag(line.substr(start))) {
            auto tag = readTag(line.substr(start), true);
            if (tag)
                tag->before = line.substr(0, start);
            return tag;
        }
    return std::nullopt;
}

bool startsWithTag(std::string_view line) {
    return findOpeningQuote(line) > 0;
}

std::optional<std::string> brokenTagOf(std::string_view text) {
    if (!text.starts_with('['))
        return std::nullopt;
    for (const std::string_view name : {"game", "gametype", "variant", "rules", "size", "setup",
                                        "fen", "result", "rated", "player's swapped?"})
        if (startsWithIgnoringCase(text.substr(1), std::string(splitOnce(name, ' ').first) + ' '))
            return std::string(name);
    return std::nullopt;
}

void addWords(std::string_view text, std::vector<std::string>& words) {
    const std::string spaced = spacedOut(withPlainSpaces(text));
    for (const std::string_view word : moveWordsOf(spaced))
        addWord(word, words);
}

std::string takeLabel(std::vector<std::string>& words, bool anyStart) {
    const auto colon = std::ranges::find_if(
        words, [](std::string_view word) { return word.ends_with(':') && !isAnnotation(word); });
    if (colon == words.end() || std::any_of(words.begin(), colon, resemblesAMove))
        return {};
    const Words rest(colon + 1, words.end());
    const bool isGame = (rest.size() > 1 && startOnTheCentre(rest)) ||
                        (anyStart && std::ranges::count_if(rest, isMove) > 1);
    const bool isString = !movesOfString(rest).empty();
    if (!isString && (!isGame || !std::ranges::all_of(rest, belongsAmongMoves)))
        return {};
    const std::string label = join({words.begin(), colon + 1}, " ");
    words.erase(words.begin(), colon + 1);
    return label;
}

std::vector<std::string> movesOfString(Words words) {
    if (words.empty() || words.size() > 2 || (words.size() == 2 && !endingOf(words.back())))
        return {};
    const std::string_view word = words.front();
    const auto points = pointsOfString(word.substr(0, word.find_last_not_of('.') + 1));
    if (points.size() < 2 || isMove(word))
        return {};
    std::vector<std::string> moves(points.begin(), points.end());
    moves.insert(moves.end(), words.begin() + 1, words.end());
    return moves;
}

bool isAnnotation(std::string_view word) {
    return word == "(" || word == ")" || word.starts_with('{') || word.starts_with(';') ||
           (word.starts_with('$') && parseNumber<std::uint8_t>(word.substr(1)));
}

std::vector<std::string> withoutAnnotations(Words words) {
    std::vector<std::string> kept;
    std::ranges::remove_copy_if(words, std::back_inserter(kept), isAnnotation);
    return kept;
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
                                                               {"forfeit", "forfeit"}});
    if (word.size() > 7 || looksLikeAPoint(word))
        return std::nullopt;
    const std::string written = lowerCase(word);
    for (const auto& [spelling, ending] : spellings)
        if (spelling == written)
            return ending;
    return std::nullopt;
}

bool isMove(std::string_view word) {
    return looksLikeAPoint(word) || isOnlyFromCentre(word);
}

bool resemblesAMove(std::string_view word) {
    return looksLikeAPoint(word.substr(0, 2)) || word == "0";
}

bool areMoves(Words words) {
    const auto points = std::ranges::count_if(words, resemblesAMove);
    const bool areMostlyMoves =
        2 * std::ranges::count_if(words, belongsAmongMoves) > std::ssize(words);
    return (points > 0 && areMostlyMoves) || (points > 2 && startOnTheCentre(words));
}

bool mayHideAMove(Words words) {
    return isDottedNumber(words.front()) || std::ranges::all_of(words, isPass) ||
           mayBeGarbledPoints(words) || std::ranges::any_of(words, [](std::string_view word) {
               return resemblesAMove(word) || endingOf(word).value_or("?") != "?";
           });
}

std::string firstMoveOf(Words words) {
    if (!words.empty() && moveNumberOf(words.front()) == 1)
        words = words.subspan(1);
    return words.empty() ? std::string() : upperCase(words.front());
}

bool startOnTheCentre(Words words) {
    const std::string first = firstMoveOf(words);
    return first == "K10" || first == "0";
}

} // namespace quadrille::pgn
