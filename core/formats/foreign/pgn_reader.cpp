#include "core/formats/foreign/pgn_reader.h"

#include "core/base/strings.h"
#include "core/formats/foreign/glyphs.h"
#include "core/formats/text_cursor.h"

#include <algorithm>
#include <map>

namespace quadrille {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// Such as "12." or "12)".
bool startsWithNumber(std::string_view text) {
    const std::string_view first = text.substr(0, text.find_first_of(".)"));
    return first != text && moveNumberOf(first);
}

/// Where the first comment starts. People also put semicolons between the moves of a bare list, so
/// without tags, one starts a comment only after a space in a numbered list, and before no number.
std::size_t findComment(std::string_view text, bool hasTags, bool isNumbered) {
    const auto startsComment = [&](std::size_t at) {
        return text[at] == '{' || hasTags || at == 0 ||
               (isNumbered && text[at - 1] == ' ' &&
                !startsWithNumber(trimmed(text.substr(at + 1, 9))));
    };
    std::size_t at = text.find_first_of("{;");
    while (at != nowhere && !startsComment(at))
        at = text.find_first_of("{;", at + 1);
    return at;
}

/// The words and the comments of a line. A comment that is left open waits in `open`.
std::vector<std::string> wordsOf(std::string_view text, int line,
                                 std::optional<Transcript::Word>& open, bool hasTags) {
    const bool isNumbered = startsWithNumber(text);
    std::vector<std::string> words;
    if (open)
        open->text += '\n';
    while (!text.empty()) {
        const std::size_t end = open ? text.find('}') : findComment(text, hasTags, isNumbered);
        if (open)
            open->text += text.substr(0, end);
        else
            pgn::addWords(text.substr(0, end), words);
        if (end == nowhere)
            break;
        if (text[end] == ';') {
            words.emplace_back(text.substr(end));
            break;
        }
        if (open)
            words.push_back(std::exchange(open, std::nullopt)->text);
        else
            open = {"{", line};
        text.remove_prefix(end + 1);
    }
    return words;
}

/// Whether what follows that text on its line is inside a comment.
bool leavesCommentOpen(std::string_view text, bool hasTags) {
    std::optional<Transcript::Word> open;
    const std::vector<std::string> words = wordsOf(text, 0, open, hasTags);
    return open || (!words.empty() && words.back().starts_with(';'));
}

/// Where others write "*" for a game that is still on, pente.org writes "?".
bool isSitesOpenResult(const Transcript::Field& tag) {
    return equalsIgnoringCase(tag.name, "result") && tag.value.text == "?";
}

/// Whether the words are a result, with at most a move number beside it.
bool onlyClose(pgn::Words words) {
    return std::ranges::all_of(words, [](std::string_view word) {
        return pgn::endingOf(word) || (word.ends_with('.') && moveNumberOf(word));
    });
}

Transcript::Origin originOf(bool isMoveString) {
    return isMoveString ? Transcript::Origin::MoveString : Transcript::Origin::Other;
}

Text afterTheResult(std::string_view word) {
    return phrase("Records", "\"%1\" comes after the result.").with(excerpt(word));
}

} // namespace

std::string lineOpeningOf(std::string_view text,
                          const std::function<bool(const Transcript&)>& playsAsOneGame) {
    constexpr int enoughLines = 100;
    constexpr std::size_t enoughBytes = 100'000;
    int withMoves = 0;
    std::map<std::string, int> openings;
    Transcript together;
    for (TextCursor lines(text.substr(0, enoughBytes));
         !lines.atEnd() && withMoves < enoughLines;) {
        std::optional<Transcript::Word> comment;
        std::vector<std::string> words =
            pgn::withoutAnnotations(wordsOf(unquoted(lines.takeLine()), 0, comment, false));
        pgn::takeLabel(words, false);
        if (!pgn::areMoves(words))
            continue;
        ++withMoves;
        ++openings[pgn::firstMoveOf(words)];
        for (const std::string& word : words)
            if (pgn::isMove(word))
                together.addMove(together.last, word, 0);
    }
    for (const auto& [opening, count] : openings)
        if (count > 1 && 2 * count > withMoves && pgn::isMove(opening) && !playsAsOneGame(together))
            return opening;
    return {};
}

void PgnReader::readLine(std::string_view line, int number, std::string_view following) {
    line_ = number;
    if (line.size() > pgn::maxLineBytes) {
        game_.fail(line_, phrase("Record", "It is longer than 1 MiB."));
        return;
    }
    if (line.starts_with('%') && !isInComment())
        return;
    const bool isBlank = line.empty();
    line = unquoted(line);
    // So that a lost brace does not swallow the later games, a tag ends a comment that has no end.
    const auto isInsideComment = [this](const pgn::Tag& tag) {
        return isInComment() ? draft_.isCommentClosedLater || !tag.before.empty()
                             : leavesCommentOpen(tag.before, !game_.tags.empty());
    };
    for (auto tag = pgn::firstTagOf(line); tag && !isInsideComment(*tag);
         tag = pgn::firstTagOf(line)) {
        if (!trimmed(tag->before).empty())
            readText(trimmed(tag->before));
        prepareForTag(tag->name);
        game_.setTag(tag->name, {std::move(tag->value), line_});
        line = tag->after;
    }
    readText(trimmed(line));
    if (isInComment() && draft_.openComment->line == line_) {
        const std::size_t brace = following.find_first_of("{}");
        draft_.isCommentClosedLater = brace != nowhere && following[brace] == '}';
    }
    followsGap_ = isBlank;
}

std::vector<Transcript::Word> PgnReader::interrupt() {
    followsOtherFormat_ = true;
    finishGame();
    return std::exchange(headings_, {});
}

void PgnReader::finish(bool isLineEnded) {
    // The site ends every game with its result, and every line with a line end.
    if (game_.hasTag("site") && draft_.startsAsAGame && !game_.ending && !isLineEnded)
        game_.cutAtLine = line_;
    finishGame();
}

bool PgnReader::endsWithItsLine() const {
    return (!lineOpening_.empty() || game_.isMoveString()) && game_.tags.empty() &&
           game_.hasMoves();
}

bool PgnReader::isRemark() const {
    constexpr std::size_t fewMoves = 3;
    const bool hasResult = game_.ending && game_.ending->text != "?";
    return game_.tags.empty() && !draft_.startsAsAGame && !hasResult &&
           game_.moves[game_.last].ply <= fewMoves;
}

bool PgnReader::startsAnotherGame(pgn::Words words, bool isString, bool hasLabel) const {
    const std::string first = pgn::firstMoveOf(words);
    if (moveNumberOf(words.front()) == 1 && !words.front().ends_with("..") &&
        game_.moves[game_.last].ply > 1)
        return true;
    if (!game_.tags.empty() || !game_.hasMoves())
        return false;
    // A move string that follows another at once is the rest of it, unless it starts alike.
    if (isString && game_.isMoveString())
        return followsGap_ || hasLabel || equalsIgnoringCase(first, game_.firstMove());
    return first == lineOpening_ ||
           (draft_.hasLabel && !draft_.startsAsAGame && pgn::startOnTheCentre(words));
}

void PgnReader::finishGame() {
    if (draft_.openComment)
        game_.fail(draft_.openComment->line,
                   phrase("Records", "A comment in braces is never closed."));
    if (!draft_.enclosing.empty())
        game_.fail(draft_.lastLineWithMoves, phrase("Record", "This variation is not closed."));
    if (!game_.hasMoves() && !game_.fault && !game_.ending)
        game_.fault = draft_.prose;
    // A result above the moves is repeated after them. Without that, moves may be missing.
    if (!game_.ending &&
        (!game_.tag({"result"}).text.empty() ||
         (game_.hasTag("site") && std::ranges::any_of(game_.tags, isSitesOpenResult))))
        game_.cutAtLine = draft_.hasMoves ? draft_.lastLineWithMoves : game_.tags.back().value.line;
    if (isStarted() && !(followsOtherFormat_ && isRemark())) {
        std::erase_if(headings_, [this](const Transcript::Word& heading) {
            return heading.line <= draft_.lastLineWithMoves;
        });
        if (!game_.tags.empty() && !game_.isMoveString())
            game_.origin = Transcript::Origin::Pgn;
        onGame_(std::move(game_));
    }
    forgetGame();
}

void PgnReader::forgetGame() {
    game_ = {};
    draft_ = {};
}

void PgnReader::prepareForTag(std::string_view name) {
    if (isRemark())
        forgetGame();
    else if (draft_.hasMoves || game_.ending || isInComment() || game_.hasTag(name))
        finishGame();
    else if (equalsIgnoringCase(name, draft_.brokenTag))
        game_.fault.reset(); // It was the e-mail's own, as in "[Game over]".
    draft_.prose.reset();
}

void PgnReader::readText(std::string_view text) {
    if (text.starts_with("Subject:") && !isStarted()) {
        noteHeading(text.substr(text.find(':') + 1));
        return;
    }
    if (const auto name = pgn::brokenTagOf(text); name && !isInComment()) {
        prepareForTag(*name);
        draft_.startsAsAGame = true;
        if (!game_.fault)
            draft_.brokenTag = *name;
        game_.fail(line_, notUnderstood(text));
        return;
    }
    const bool wasInComment = isInComment();
    std::optional<Transcript::Word> comment = std::exchange(draft_.openComment, std::nullopt);
    std::vector<std::string> words = wordsOf(text, line_, comment, !game_.tags.empty());
    if (game_.tag({"gametype"}).text.starts_with(playOkGomoku) && !game_.ending)
        takeSwapWords(words);
    const std::string label = pgn::takeLabel(words, !isStarted());
    const std::vector<std::string> moves = pgn::movesOfString(words);
    if (!words.empty())
        readWords(moves.empty() ? words : moves, text, label, !moves.empty());
    if (isOpen() || wasInComment || text.starts_with('{'))
        draft_.openComment = std::move(comment);
}

// PlayOK writes a colour for the choice in Swap2 and "--" for a turn that is skipped. Its move
// numbers count both, so they are dropped too.
void PgnReader::takeSwapWords(std::vector<std::string>& words) {
    std::size_t stones = game_.moves[game_.last].ply;
    for (const std::string& word : words) {
        stones += pgn::isMove(word) ? 1 : 0;
        if ((word == "white" || word == "black") && !game_.choice)
            game_.choice = {word, stones};
    }
    std::erase_if(words, [](const std::string& word) {
        return word == "white" || word == "black" || word == "--" ||
               (word.ends_with('.') && moveNumberOf(word));
    });
}

void PgnReader::readWords(pgn::Words all, std::string_view text, std::string_view label,
                          bool isString) {
    const std::vector<std::string> words = pgn::withoutAnnotations(all);
    if (words.empty()) {
        for (const std::string& word : all)
            if (isOpen())
                readAnnotation(word);
        return;
    }
    const bool closes = isStarted() && onlyClose(words);
    const bool startsAsAGame = isString || moveNumberOf(words.front()) == 1 ||
                               pgn::startOnTheCentre(words) ||
                               (!lineOpening_.empty() && pgn::firstMoveOf(words) == lineOpening_);
    if (!closes && isProse(words, startsAsAGame)) {
        noteHeading(text);
        noteProse(words);
        return;
    }
    const bool isInVariation = all.front() == "(" || !draft_.enclosing.empty();
    if ((!isOpen() && !closes) ||
        (!isInVariation && startsAnotherGame(words, isString, !label.empty())))
        finishGame();
    if (const auto above = std::exchange(proseWithMoves_, std::nullopt);
        above && !isStarted() && !startsAsAGame && !followsGap_)
        game_.fault = above;
    noteHeading(label);
    if (!game_.hasMoves()) {
        draft_.startsAsAGame = draft_.startsAsAGame || startsAsAGame;
        draft_.hasLabel = !label.empty();
        game_.origin = originOf(isString);
        game_.headings = headings_;
    } else if (!game_.fault && !game_.ending) {
        game_.fault = draft_.prose;
    }
    draft_.prose.reset();
    draft_.hasMoves = draft_.hasMoves || std::ranges::any_of(words, pgn::resemblesAMove);
    draft_.lastLineWithMoves = line_;
    for (const std::string& word : all)
        readWord(word);
}

void PgnReader::noteHeading(std::string_view text) {
    constexpr std::size_t maxHeadings = 40;
    constexpr std::size_t maxLength = 300;
    if (text.empty())
        return;
    if (headings_.size() == maxHeadings)
        headings_.erase(headings_.begin());
    headings_.push_back({std::string(text.substr(0, maxLength)), line_});
}

bool PgnReader::isProse(pgn::Words words, bool startsAsAGame) const {
    // Once the e-mail has gone on under a game, only another game interrupts it.
    const bool areMoves = pgn::areMoves(words) && (startsAsAGame || moveNumberOf(words.front()) ||
                                                   !game_.ending || !draft_.prose);
    return !areMoves && !(isOpen() && pgn::mayHideAMove(words));
}

void PgnReader::noteProse(pgn::Words words) {
    proseWithMoves_ = pgn::isMove(words.back())
                          ? std::optional(atLine(line_, notAMove(words.front())))
                          : std::nullopt;
    if (!isStarted() || draft_.prose || (words.size() == 1 && moveNumberOf(words.front())))
        return;
    if (isOpen() && !endsWithItsLine() && !followsGap_ && game_.hasMoves() &&
        !words.front().starts_with("--"))
        game_.fail(line_, notAMove(words.front()));
    else
        draft_.prose = atLine(line_, notAMove(words.front()));
}

void PgnReader::readWord(std::string_view word) {
    if (pgn::isAnnotation(word)) {
        readAnnotation(word);
    } else if (const auto ending = pgn::endingOf(word)) {
        // A variation may end with a result of its own.
        if (draft_.enclosing.empty() || draft_.variationComment)
            noteEnding(*ending);
    } else if (game_.ending) {
        game_.fail(line_, afterTheResult(word));
    } else if (pgn::isMove(word) || word == passMove) {
        draft_.cursor = game_.addMove(draft_.cursor, word, line_);
        game_.addComment(draft_.cursor,
                         std::exchange(draft_.variationComment, std::nullopt).value_or(""));
    } else if (!moveNumberOf(word)) {
        game_.fail(line_, notAMove(word));
    } else if (const Status fits = draft_.numbering.check(word, game_.moves[draft_.cursor].ply);
               !fits) {
        game_.fail(line_, fits.error());
    }
}

void PgnReader::readAnnotation(std::string_view word) {
    if (word == "(" && draft_.cursor > 0 && !draft_.variationComment) {
        draft_.enclosing.push_back(std::exchange(draft_.cursor, game_.moves[draft_.cursor].parent));
        draft_.variationComment = "";
    } else if (word == ")" && !draft_.enclosing.empty()) {
        draft_.cursor = draft_.enclosing.back();
        draft_.enclosing.pop_back();
        game_.addComment(draft_.cursor,
                         std::exchange(draft_.variationComment, std::nullopt).value_or(""));
    } else if (word == "(" || word == ")") {
        game_.fail(line_, phrase("Record", "\"%1\" is out of place.").with(word));
    } else {
        readComment(word);
    }
}

void PgnReader::readComment(std::string_view word) {
    const Glyph* glyph = findGlyph(&Glyph::inPgn, word);
    const std::string_view text = glyph ? glyph->sign : word.substr(word.starts_with('$') ? 0 : 1);
    // Comments after semicolons, one under another, are the lines of one text.
    const bool goesOn =
        word.starts_with(';') && draft_.lastLineComment == std::pair(draft_.cursor, line_ - 1);
    if (draft_.variationComment)
        draft_.variationComment->append(" ").append(text);
    else if (goesOn && game_.notes.contains(draft_.cursor) && !game_.fault)
        game_.notes[draft_.cursor].comment.append("\n").append(
            text.substr(text.starts_with(' ') ? 1 : 0));
    else
        game_.addComment(draft_.cursor, text);
    if (word.starts_with(';'))
        draft_.lastLineComment = {draft_.cursor, line_};
}

void PgnReader::noteEnding(std::string_view ending) {
    const auto isLoss = [](std::string_view word) { return word == "resign" || word == "forfeit"; };
    const std::string_view earlier = game_.ending ? std::string_view(game_.ending->text) : "?";
    if (ending == "forfeit" && !game_.hasTag("termination"))
        game_.setTag("Termination", {"forfeit", line_});
    if (earlier == "?" || (isLoss(earlier) && ending != "?"))
        game_.ending = {std::string(ending), line_};
    else if (ending != earlier && ending != "?" && !isLoss(ending))
        game_.fail(line_, afterTheResult(ending));
}

} // namespace quadrille
