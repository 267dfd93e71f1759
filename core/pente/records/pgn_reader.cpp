#include "core/base/strings.h"
#include "core/formats/move_words.h"
#include "core/lines/rules.h"
#include "core/pente/records/pgn_line.h"
#include "core/pente/records/transcript.h"

#include <algorithm>

namespace quadrille::pente {
namespace {

using pgn::Words;

Text notAMove(std::string_view word) {
    return phrase("Records", "\"%1\" is not a move.").with(excerpt(word));
}

bool playsAsOneGame(Words moves) {
    Result<lines::State> state = lines::State{{.opening = lines::Opening::Centre}};
    for (; state && !moves.empty(); moves = moves.subspan(1)) {
        const auto point = parseMove(state->rules, moves.front());
        state = point ? play(*state, *point) : point.error();
    }
    return static_cast<bool>(state);
}

/// Within one game, a line starts with the centre again only if its stone has been captured.
bool isOneGameALine(Words lines) {
    constexpr int enough = 100;
    int withMoves = 0;
    int fromCentre = 0;
    std::vector<std::string_view> moves;
    for (; !lines.empty() && withMoves < enough; lines = lines.subspan(1)) {
        const std::vector<std::string_view> words = pgn::wordsOf(unquoted(lines.front()));
        if (pgn::areMoves(words)) {
            ++withMoves;
            fromCentre += pgn::startOnTheCentre(words) ? 1 : 0;
            std::ranges::copy_if(words, std::back_inserter(moves), looksLikeAPoint);
        }
    }
    return fromCentre > 1 && 2 * fromCentre > withMoves && !playsAsOneGame(moves);
}

/// Prose may stand before a game and after it. Anywhere else it could be a mistyped move, so it is
/// a fault.
class PgnReader {
public:
    std::vector<Transcript> read(std::string_view text) {
        const std::vector<std::string_view> lines = linesOf(text);
        isOneGameALine_ = isOneGameALine(lines);
        for (const std::string_view line : lines) {
            ++line_;
            readLine(unquoted(line));
            followsGap_ = line.empty();
        }
        // The site ends every game with its result, and every line with a line end.
        if (game_.tags.contains("site") && draft_.startsAsAGame && !game_.ending && !followsGap_)
            game_.cutAtLine = line_;
        finishGame();
        return std::move(games_);
    }

private:
    /// What is known of the game being read, besides its transcript.
    struct Draft {
        MoveNumbering numbering;
        bool startsAsAGame = false;
        /// Even if a fault kept them out of the transcript.
        bool hasMoves = false;
        /// The name of the tag that is the game's fault.
        std::string brokenTag;
        /// A fault if moves follow it, or if there are none at all.
        std::optional<Text> prose;
        std::optional<int> commentSince;
    };

    bool isStarted() const { return !game_.tags.empty() || !game_.moves.empty() || game_.fault; }
    bool isOpen() const { return isStarted() && !game_.ending; }
    bool endsWithItsLine() const {
        return isOneGameALine_ && game_.tags.empty() && !game_.moves.empty();
    }
    /// A few points that an e-mail mentions.
    bool isRemark() const { return game_.tags.empty() && !draft_.startsAsAGame; }

    void finishGame() {
        if (draft_.commentSince)
            game_.fail(*draft_.commentSince,
                       phrase("Records", "A comment in braces is never closed."));
        if (game_.moves.empty() && !game_.fault && !game_.ending)
            game_.fault = draft_.prose;
        if (isStarted())
            games_.push_back(std::move(game_));
        forgetGame();
    }

    void forgetGame() {
        game_ = {};
        draft_ = {};
    }

    void readLine(std::string_view line) {
        while (games_.size() <= maxGames) {
            const auto tag = pgn::firstTagOf(line);
            readText(trimmed(tag ? tag->before : line));
            if (!tag)
                return;
            prepareForTag(tag->name);
            game_.tags[tag->name] = {std::string(tag->value), line_};
            line = tag->after;
        }
    }

    void prepareForTag(const std::string& name) {
        if (isRemark())
            forgetGame();
        else if (draft_.hasMoves || game_.ending || game_.tags.contains(name))
            finishGame();
        else if (name == draft_.brokenTag)
            game_.fault.reset(); // It was the e-mail's own, as in "[Game over]".
        draft_.prose.reset();
    }

    void readText(std::string_view text) {
        if (text.starts_with("Subject:") && !isStarted())
            return;
        if (const auto name = pgn::brokenTagOf(text)) {
            prepareForTag(*name);
            draft_.startsAsAGame = true;
            if (!game_.fault)
                draft_.brokenTag = *name;
            game_.fail(line_, phrase("Record", "\"%1\" is not understood.").with(excerpt(text)));
            return;
        }
        std::optional<int> commentSince = std::exchange(draft_.commentSince, std::nullopt);
        const std::string bare = withoutComments(text, commentSince);
        if (const std::vector<std::string_view> words = pgn::wordsOf(bare); !words.empty())
            readWords(words);
        if (isOpen())
            draft_.commentSince = commentSince;
    }

    std::string withoutComments(std::string_view text, std::optional<int>& commentSince) const {
        std::string bare(text);
        for (char& sign : bare) {
            if (sign == '{' && !commentSince)
                commentSince = line_;
            if (commentSince && std::exchange(sign, ' ') == '}')
                commentSince.reset();
        }
        return bare;
    }

    void readWords(Words words) {
        const bool closes =
            isStarted() && std::ranges::all_of(words, [](std::string_view word) {
                return pgn::endingOf(word) || (word.ends_with('.') && moveNumberOf(word));
            });
        const bool startsAsAGame = moveNumberOf(words.front()) == 1 || pgn::startOnTheCentre(words);
        // Once the e-mail has gone on under a game, only another game interrupts it.
        const bool areMoves =
            pgn::areMoves(words) &&
            (startsAsAGame || moveNumberOf(words.front()) || !game_.ending || !draft_.prose);
        if (!closes && !areMoves && !(isOpen() && pgn::mayHideAMove(words))) {
            noteProse(words);
            return;
        }
        const bool countsAfresh = (moveNumberOf(words.front()) == 1 && game_.moves.size() > 1) ||
                                  (endsWithItsLine() && pgn::startOnTheCentre(words));
        if ((!isOpen() && !closes) || countsAfresh)
            finishGame();
        if (game_.moves.empty())
            draft_.startsAsAGame = draft_.startsAsAGame || startsAsAGame;
        else if (!game_.fault && !game_.ending)
            game_.fault = draft_.prose;
        draft_.prose.reset();
        draft_.hasMoves = draft_.hasMoves || std::ranges::any_of(words, pgn::resemblesAPoint);
        for (const std::string_view word : words)
            readWord(word);
    }

    void noteProse(Words words) {
        if (!isStarted() || draft_.prose || (words.size() == 1 && moveNumberOf(words.front())))
            return;
        if (isOpen() && !endsWithItsLine() && !followsGap_ && !game_.moves.empty() &&
            !words.front().starts_with("--"))
            game_.fail(line_, notAMove(words.front()));
        else
            draft_.prose = atLine(line_, notAMove(words.front()));
    }

    void readWord(std::string_view word) {
        if (const auto ending = pgn::endingOf(word)) {
            noteEnding(*ending);
        } else if (game_.ending) {
            game_.fail(line_,
                       phrase("Records", "\"%1\" comes after the result.").with(excerpt(word)));
        } else if (looksLikeAPoint(word)) {
            game_.addMove(word, line_);
        } else if (!moveNumberOf(word)) {
            game_.fail(line_, notAMove(word));
        } else if (const Status fits = draft_.numbering.check(word, game_.moves.size()); !fits) {
            game_.fail(line_, fits.error());
        }
    }

    void noteEnding(std::string_view ending) {
        const std::string_view earlier = game_.ending ? std::string_view(game_.ending->text) : "?";
        if (earlier == "?" || (earlier == "resign" && ending != "?"))
            game_.ending = {std::string(ending), line_};
        else if (ending != earlier && ending != "?" && ending != "resign")
            game_.fail(line_,
                       phrase("Records", "\"%1\" comes after the result.").with(excerpt(ending)));
    }

    std::vector<Transcript> games_;
    Transcript game_;
    Draft draft_;
    int line_ = 0;
    bool isOneGameALine_ = false;
    bool followsGap_ = true;
};

} // namespace

std::vector<Transcript> readPgn(std::string_view text) {
    return PgnReader().read(text);
}

} // namespace quadrille::pente
