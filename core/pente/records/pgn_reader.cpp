#include "core/base/move_words.h"
#include "core/base/strings.h"
#include "core/pente/records/transcript.h"

#include <algorithm>

namespace quadrille::pente {
namespace {

using Words = std::span<const std::string_view>;

bool isResult(std::string_view word) {
    constexpr std::array results{"1-0", "0-1", "1/2-1/2", "0-0", "*", "?"};
    return std::ranges::find(results, word) != results.end();
}

bool isResignation(std::string_view word) {
    return word.size() >= 6 && (lowerCase(word) == "resign" || lowerCase(word) == "resigns" ||
                                lowerCase(word) == "forfeit");
}

bool isKnown(std::string_view word) {
    return looksLikeAPoint(word) || moveNumberOf(word) || isResult(word) || isResignation(word);
}

/// Takes one `[Name "value"]` off the front of the line.
std::optional<std::pair<std::string, std::string_view>> takeTag(std::string_view& line) {
    const std::size_t open = line.starts_with('[') ? line.find('"') : std::string_view::npos;
    const std::size_t close = open == std::string_view::npos ? open : line.find("\"]", open + 1);
    if (close == std::string_view::npos)
        return std::nullopt;
    std::pair tag(lowerCase(trimmed(line.substr(1, open - 1))),
                  trimmed(line.substr(open + 1, close - open - 1)));
    line = trimmed(line.substr(close + 2));
    return tag;
}

/// Prose may stand before a game and after it. Anywhere else it could be a mistyped move, so it is
/// a fault.
class PgnReader {
public:
    std::vector<Transcript> read(std::string_view text) {
        const std::vector<std::string_view> lines = linesOf(text);
        // Within one game, hardly any line would start with the centre again.
        isOneGameALine_ = std::ranges::all_of(lines, [](std::string_view line) {
            return line.empty() || (line.size() > 3 && upperCase(line.substr(0, 3)) == "K10");
        });
        for (const std::string_view line : lines) {
            if (games_.size() > mostGames)
                break;
            ++line_;
            readLine(unquoted(line));
            followsGap_ = line.empty();
        }
        if (isInComment_)
            game_.fail(line_, phrase("Records", "A comment in braces is never closed."));
        if (games_.empty() && !isStarted() && suspect_)
            game_.fault = suspect_;
        finishGame();
        return std::move(games_);
    }

private:
    bool isStarted() const { return !game_.tags.empty() || !game_.moves.empty() || game_.fault; }

    void finishGame() {
        if (isStarted())
            games_.push_back(std::move(game_));
        game_ = {};
        prose_.reset();
        suspect_.reset();
    }

    void readLine(std::string_view line) {
        while (const auto tag =
                   isInComment_ || games_.size() > mostGames ? std::nullopt : takeTag(line)) {
            if (!game_.moves.empty() || game_.ending || game_.tags.contains(tag->first))
                finishGame();
            game_.tags[tag->first] = {std::string(tag->second), line_};
            suspect_.reset();
        }
        const std::string bare = withoutComments(line);
        const std::vector<std::string_view> all = moveWordsOf(bare);
        // A label may lead the moves, as in "My game: K10 L9".
        const auto label =
            std::ranges::find_if(all, [](std::string_view word) { return word.ends_with(':'); });
        const bool isLabelled = !isStarted() && label != all.end() && all.end() - label > 2 &&
                                std::all_of(label + 1, all.end(), isKnown);
        const Words words = isLabelled ? Words(label + 1, all.end()) : Words(all);
        if (words.empty())
            return;
        if (isProse(words))
            noteProse(words);
        else
            readMoves(words);
    }

    std::string withoutComments(std::string_view line) {
        std::string bare(line);
        const bool mayHaveAny =
            isStarted() || (!line.empty() && isKnown(line.substr(0, line.find(' '))));
        for (char& sign : bare) {
            const bool isHidden = isInComment_ || (sign == '{' && mayHaveAny && !game_.ending);
            isInComment_ = isHidden && sign != '}';
            sign = isHidden ? ' ' : sign;
        }
        return bare;
    }

    bool isProse(Words words) const {
        const bool isInGame = isStarted() && !game_.ending;
        if (std::ranges::all_of(words, isKnown))
            return !isInGame && std::ranges::none_of(words, looksLikeAPoint);
        const auto firstUnknown = std::ranges::find_if_not(words, isKnown);
        return std::count_if(words.begin(), firstUnknown, looksLikeAPoint) < (isInGame ? 1 : 2);
    }

    void noteProse(Words words) {
        const auto unknown = std::ranges::find_if_not(words, isKnown);
        if (unknown == words.end())
            return;
        const Text fault = phrase("Records", "\"%1\" is not a move.").with(excerpt(*unknown));
        const auto points = std::ranges::count_if(words, looksLikeAPoint);
        if (!isStarted()) {
            suspect_ = points > 1 && !suspect_ ? atLine(line_, fault) : suspect_;
        } else if (!game_.ending &&
                   (points > 0 || (!followsGap_ && !prose_ && !words.front().starts_with("--")))) {
            game_.fail(line_, fault);
        } else if (!prose_) {
            prose_ = atLine(line_, fault);
        }
    }

    void readMoves(Words words) {
        const bool countsAfresh = moveNumberOf(words.front()) == 1 && game_.moves.size() > 1;
        const bool closes = game_.ending && std::ranges::none_of(words, looksLikeAPoint);
        if ((game_.ending && !closes) || countsAfresh || isOneGameALine_)
            finishGame();
        if (!game_.fault)
            game_.fault = prose_ && !game_.moves.empty() ? prose_ : suspect_;
        prose_.reset();
        for (const std::string_view word : words)
            readWord(word);
    }

    void readWord(std::string_view word) {
        if (isResult(word) || isResignation(word)) {
            game_.ending = {isResult(word) ? std::string(word) : "resign", line_};
        } else if (game_.ending) {
            game_.fail(line_,
                       phrase("Records", "\"%1\" comes after the result.").with(excerpt(word)));
        } else if (const auto number = moveNumberOf(word)) {
            // Some people number each stone, and not each pair.
            const auto played = static_cast<int>(game_.moves.size());
            const bool fitsPairs =
                *number == played / 2 + 1 && (played % 2 == 0 || word.ends_with(".."));
            if (!fitsPairs && *number != played + 1)
                game_.fail(line_, phrase("Records", "The number %1 is out of place: a move before "
                                                    "it is missing, or one too many.")
                                      .with(*number));
        } else if (looksLikeAPoint(word)) {
            game_.addMove(word, line_);
        } else {
            game_.fail(line_, phrase("Records", "\"%1\" is not a move.").with(excerpt(word)));
        }
    }

    std::vector<Transcript> games_;
    Transcript game_;
    int line_ = 0;
    bool isOneGameALine_ = false;
    bool isInComment_ = false;
    bool followsGap_ = true;
    /// Prose after some moves, which is a fault if more of them follow.
    std::optional<Text> prose_;
    /// Prose with several moves in it, which is a fault unless tags follow.
    std::optional<Text> suspect_;
};

} // namespace

std::vector<Transcript> readPgn(std::string_view text) {
    return PgnReader().read(text);
}

} // namespace quadrille::pente
