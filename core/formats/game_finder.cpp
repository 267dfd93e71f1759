#include "core/formats/game_finder.h"

#include "core/formats/foreign/forum_reader.h"
#include "core/formats/foreign/pgn_reader.h"
#include "core/formats/foreign/playok_reader.h"
#include "core/formats/foreign/psq_reader.h"
#include "core/formats/foreign/sgf.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/foreign/yixin_reader.h"
#include "core/formats/record_text.h"

namespace quadrille {
namespace {

constexpr std::ptrdiff_t maxLines = 20'000'000;

/// Each line goes to the PGN reader, which also sorts out prose, unless another format starts
/// there.
class GameFinder {
public:
    GameFinder(std::string_view text, const FindRequest& request, const GameVisitor& visit)
        : whole_(text), text_(text), request_(request), visit_(visit),
          chooser_(request.games, request.preferred),
          pgn_(lineOpeningOf(text,
                             [chooser = chooser_](const Transcript& game) mutable {
                                 return !chooser.prepare(game).read().fault;
                             }),
               [this](Transcript game) { pass(std::move(game)); }) {}

    void run() {
        for (std::size_t percent = 0;
             !text_.atEnd() && isWanted_ && !request_.stop.stop_requested();) {
            if (!readOtherFormat()) {
                const int number = text_.line();
                const std::string_view line = text_.takeLine();
                pgn_.readLine(line, number, text_.rest());
            }
            if (const std::size_t done = 100 - 100 * text_.rest().size() / whole_.size();
                done > percent)
                request_.report(static_cast<double>(percent = done) / 100);
        }
        if (text_.atEnd())
            pgn_.finish(whole_.ends_with('\n') || whole_.ends_with('\r'));
    }

private:
    /// Where an SGF, a forum's tag or a link's moves start in the cursor's line, outside any tag or
    /// comment.
    std::optional<std::size_t> findEmbeddedGame(const TextCursor& text) const {
        const std::string_view line = text.restOfLine();
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (std::string_view("([{;?").find(line[at]) == std::string_view::npos)
                continue;
            const std::string_view rest = text.rest().substr(at);
            if (sgf::startsWithTree(rest) || forum::startsWithTag(rest) ||
                rest.starts_with(playok::query))
                return at;
            if (pgn::startsWithTag(line.substr(at)) ||
                ((line[at] == '{' || line[at] == ';') && pgn_.isOpen()))
                break;
        }
        return std::nullopt;
    }

    bool startsAnyGame(const TextCursor& text) const {
        const std::string_view line = unquoted(trimmed(text.restOfLine()));
        return isRecordStart(line) || psq::isHeader(line) || pgn::startsWithTag(line) ||
               findEmbeddedGame(text);
    }

    bool readOtherFormat() {
        const std::string_view line = unquoted(trimmed(text_.restOfLine()));
        if (pgn_.isInComment() || line.starts_with('%'))
            return false;
        if (isRecordStart(line)) {
            pgn_.interrupt();
            pass(takeRecord(text_, request_.games,
                            [this](const TextCursor& text) { return startsAnyGame(text); }));
        } else if (psq::isHeader(line)) {
            passWithHeadings(psq::readGame);
        } else if (!pgn_.isOpen() && yixin::startsWithHeader(text_)) {
            passWithHeadings(yixin::readGame);
        } else if (const auto start = findEmbeddedGame(text_)) {
            pgn_.readLine(text_.restOfLine().substr(0, *start), text_.line(), {});
            text_.skip(*start);
            const char sign = text_.rest().front();
            const auto readLinkOrTag = sign == '?' ? playok::readLink : forum::readTag;
            passWithHeadings(sign == '(' ? sgf::readTree : readLinkOrTag);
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

    void pass(Transcript game) { pass(chooser_.prepare(std::move(game))); }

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
    if (std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')) > maxLines)
        return phrase("Record", "It has more than %1 lines.").with(maxLines);
    if (trimmed(text).empty())
        return phrase("Record", "The file is empty.");
    GameFinder(text, request, visit).run();
    return success;
}

} // namespace quadrille
