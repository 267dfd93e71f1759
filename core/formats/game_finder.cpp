#include "core/formats/game_finder.h"

#include "core/formats/foreign/forum_reader.h"
#include "core/formats/foreign/notation.h"
#include "core/formats/foreign/pgn_reader.h"
#include "core/formats/foreign/psq_reader.h"
#include "core/formats/foreign/sgf.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/numbered_line.h"
#include "core/formats/record_text.h"

namespace quadrille {
namespace {

constexpr int maxLines = 3'000'000;
constexpr std::size_t maxLineBytes = std::size_t{1024} * 1024;

Status checkLimits(std::string_view text) {
    std::size_t length = 0;
    int line = 1;
    for (char previous = 0; const char sign : text) {
        const bool endsLine = sign == '\n' || sign == '\r';
        length = endsLine ? 0 : length + 1;
        line += endsLine && (sign != '\n' || previous != '\r') ? 1 : 0;
        previous = sign;
        if (length > maxLineBytes)
            return atLine(line, phrase("Record", "It is longer than 1 MiB."));
        if (line > maxLines + 1)
            return phrase("Record", "It has more than %1 lines.").with(maxLines);
    }
    return success;
}

ReadResult replay(const Transcript& game, const GameVariant& rules) {
    const auto readAs = [&](Notation notation) {
        return rules.kind->foreignFormat.replay(game, *rules.variant, notation);
    };
    const std::vector<Notation> notations = notationsOf(game, *rules.variant);
    ReadResult first = readAs(notations.front());
    if (notations.size() == 1)
        return first;
    ReadResult second = readAs(notations.back());
    // A lettering under which the moves are no game is not the one that was meant.
    if (first.fault && second.fault)
        return {.fault = first.fault};
    if (first.fault || second.fault)
        return first.fault ? second : first;
    return {.fault = phrase(
                "Records", "Its columns may be lettered with I or without. To say which, add the "
                           "line [Columns \"with I\"] or [Columns \"without I\"] above the moves."),
            .letterings = {std::move(first), std::move(second)}};
}

FoundGame foundGame(Transcript game, const Result<GameVariant>& rules) {
    return {[kept = std::move(game), rules] {
        return rules ? replay(kept, *rules) : ReadResult{{}, rules.error()};
    }};
}

std::optional<GameVariant> preferredIn(const FindRequest& request) {
    const ForeignVariant* variant =
        request.preferred ? foreignVariantOf(*request.preferred) : nullptr;
    return variant ? std::optional(GameVariant{&request.preferred->kind(), variant}) : std::nullopt;
}

/// Each line goes to the PGN reader, which also sorts out prose, unless another format starts
/// there.
class GameFinder {
public:
    GameFinder(std::string_view text, const FindRequest& request, const GameVisitor& visit)
        : whole_(text), text_(text), request_(request), visit_(visit),
          chooser_(request.games, preferredIn(request)),
          pgn_(lineOpeningOf(text,
                             [chooser = chooser_](const Transcript& game) mutable {
                                 const ReadResult read =
                                     foundGame(game, chooser.choose(game)).read();
                                 return !read.fault || (!read.letterings.empty() &&
                                                        !read.letterings.front().fault);
                             }),
               [this](Transcript game) { pass(std::move(game)); }) {}

    void run() {
        for (std::size_t percent = 0;
             !text_.atEnd() && isWanted_ && !request_.stop.stop_requested();) {
            if (!readOtherFormat()) {
                const int number = text_.line();
                pgn_.readLine(text_.takeLine(), number);
            }
            if (const std::size_t done = 100 - 100 * text_.rest().size() / whole_.size();
                done > percent)
                request_.report(static_cast<double>(percent = done) / 100);
        }
        if (text_.atEnd())
            pgn_.finish(whole_.ends_with('\n') || whole_.ends_with('\r'));
    }

private:
    /// Where an SGF or a forum's tag starts in the cursor's line, outside any tag or comment.
    std::optional<std::size_t> findEmbeddedGame(const TextCursor& text) const {
        const std::string_view line = text.restOfLine();
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (line[at] != '(' && line[at] != '[' && line[at] != '{')
                continue;
            const std::string_view rest = text.rest().substr(at);
            if (sgf::startsWithTree(rest) || forum::startsWithTag(rest))
                return at;
            if (pgn::startsWithTag(line.substr(at)) || (line[at] == '{' && pgn_.isOpen()))
                break;
        }
        return std::nullopt;
    }

    bool startsAnyGame(const TextCursor& text) const {
        const std::string_view line = unquoted(trimmed(text.restOfLine()));
        return isRecordStart(line) || psq::isHeader(line) ||
               pgn::startsWithTag(withPlainPunctuation(line)) || findEmbeddedGame(text);
    }

    bool readOtherFormat() {
        if (pgn_.isInComment())
            return false;
        const std::string_view line = unquoted(trimmed(text_.restOfLine()));
        if (isRecordStart(line)) {
            pgn_.interrupt();
            pass(takeRecord(text_, request_.games,
                            [this](const TextCursor& text) { return startsAnyGame(text); }));
        } else if (psq::isHeader(line)) {
            passWithHeadings(psq::readGame);
        } else if (const auto start = findEmbeddedGame(text_)) {
            pgn_.readLine(text_.restOfLine().substr(0, *start), text_.line());
            text_.skip(*start);
            passWithHeadings(text_.rest().starts_with('(') ? sgf::readTree : forum::readTag);
        } else {
            return false;
        }
        return true;
    }

    void passWithHeadings(Transcript (*read)(TextCursor&)) {
        std::vector<Transcript::Word> headings = pgn_.interrupt();
        Transcript game = read(text_);
        game.headings = std::move(headings);
        pass(std::move(game));
    }

    void pass(Transcript game) {
        const Result<GameVariant> rules = chooser_.choose(game);
        pass(foundGame(std::move(game), rules));
    }

    void pass(FoundGame game) { isWanted_ = isWanted_ && visit_(std::move(game)); }

    std::string_view whole_;
    TextCursor text_;
    const FindRequest& request_;
    const GameVisitor& visit_;
    VariantChooser chooser_;
    PgnReader pgn_;
    bool isWanted_ = true;
};

} // namespace

Status findGamesInText(std::string_view text, const FindRequest& request,
                       const GameVisitor& visit) {
    if (Status checked = checkLimits(text); !checked)
        return checked;
    if (trimmed(text).empty())
        return phrase("Record", "The file is empty.");
    GameFinder(text, request, visit).run();
    return success;
}

} // namespace quadrille
