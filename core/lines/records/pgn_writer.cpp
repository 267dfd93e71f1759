#include "core/base/strings.h"
#include "core/formats/foreign/date.h"
#include "core/formats/foreign/glyphs.h"
#include "core/formats/foreign/pgn_line.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/tree_text.h"
#include "core/lines/move_list.h"
#include "core/lines/records/replay.h"
#include "core/lines/records/stones.h"
#include "core/lines/records/taraguchi_tags.h"
#include "core/lines/records/writers.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace quadrille::lines {
namespace {

constexpr std::size_t maxLineLength = 80;

/// As the site writes it, or else in PGN's own way, which can leave out the month or the day.
std::string formatDate(std::string iso) {
    if (iso.size() >= 10)
        return join({iso.substr(5, 2), iso.substr(8, 2), iso.substr(0, 4)}, "/");
    std::ranges::replace(iso, '-', '.');
    return iso.empty() ? "?" : iso + std::string("????.??.??").substr(iso.size());
}

/// Inside braces, such a line would be taken for something else, or lose its first signs.
bool needsSemicolon(std::string_view line) {
    return line.find_first_of("{}") != std::string_view::npos || line.find_first_of("[(>% ") == 0;
}

class PgnWriter {
public:
    explicit PgnWriter(const Record& record) : record_(record), tree_(record.tree) {}

    Export write() {
        out_.losses = lossesOf(record_);
        const std::string result(tree_.isOver() ? scoreOf(stonesOf(tree_).outcome) : "?");
        for (const Tag& tag : tags(result))
            writeTag(tag);
        out_.text += "\r\n";
        writeComment(NodeId::Root);
        writeMoves();
        writeWord(result);
        out_.text += "\r\n";
        out_.minorLosses = minorLossesOf(record_);
        return out_;
    }

private:
    /// The site's own, in its order, and then the record's others.
    std::vector<Tag> tags(const std::string& result) {
        const State board = boardOf(tree_);
        const std::string started = parseDate(record_.started).iso;
        const auto typeOf = [&](Colour colour) {
            const Seat seat = (board.openersColour.value_or(Colour::First) == colour)
                                  ? Seat::First
                                  : Seat::Second;
            return record_.players[seat].isComputer() ? "Computer" : "Human";
        };
        const ForeignVariant& variant = *foreignVariantOf(tree_);
        std::vector<Tag> all{{"Game", variant.names.front()},
                             {"Site", "Quadrille"},
                             {"Event", "-"},
                             {"Round", "-"},
                             {"Section", "-"},
                             {"Date", formatDate(started)},
                             {"Time", started.size() > 10 ? started.substr(11) : "?"},
                             {"TimeControl", "-"},
                             {"Rated", "N"},
                             {"Player 1 Name", exportedName(record_, Colour::First)},
                             {"Player 2 Name", exportedName(record_, Colour::Second)},
                             {ratingTag(Colour::First), "?"},
                             {ratingTag(Colour::Second), "?"},
                             {"Player 1 Type", typeOf(Colour::First)},
                             {"Player 2 Type", typeOf(Colour::Second)},
                             {"Result", result}};
        if (!board.rules.hasCaptures() || board.rules.board != Rules{}.board)
            all.push_back({"Size", std::to_string(board.rules.board.columns)});
        if (!board.rules.hasCaptures())
            all.push_back({"Columns", "with I"});
        if (board.isSetUp)
            all.insert(all.end(), {{"SetUp", "1"}, {std::string(setUpTag), tree_.setUp()}});
        if (variant.ownTag == swapTag)
            all.push_back({swapTag, board.openersColour == Colour::Second ? "Yes" : "No"});
        if (rulesOf(tree_).opening == Opening::Taraguchi) {
            const auto opening = TaraguchiTags::of(tree_);
            all.insert(all.end(),
                       {{std::string(swapsTag), opening.swaps},
                        {std::string(offersTag), formatMoves(board.rules, opening.offers)}});
        }
        if (tree_.termination() == Termination::Time || tree_.termination() == Termination::Forfeit)
            all.push_back({"Termination", std::string(tree_.endReason())});
        for (const Tag& tag : record_.tags)
            addOwnTag(tag, board.rules, all);
        return all;
    }

    void addOwnTag(Tag tag, const Rules& rules, std::vector<Tag>& all) {
        tag.name = usualNameOf(std::string(trimmed(onOneLine(tag.name))), rules);
        const std::string name = lowerCase(tag.name);
        // A rated game is held to the rule for move 3.
        const bool wouldChangeRules =
            (name == "rated" && lowerCase(tag.value) == "y" && rules.opening == Opening::Centre) ||
            givesASize(name, tag.value);
        const auto known = std::ranges::find_if(
            all, [&](const Tag& other) { return equalsIgnoringCase(other.name, tag.name); });
        if (name.empty() || isReservedTag(name) || wouldChangeRules ||
            pgn::firstTagOf('[' + name + R"( ""])").value_or(pgn::Tag()).name != name ||
            !ownTags_.insert(name).second ||
            (known == all.end() && all.size() == Transcript::maxTags))
            lose(phrase("Records", "The tag \"%1\" is left out.").with(excerpt(tag.name)));
        else if (known != all.end())
            known->value = tag.value;
        else
            all.push_back(std::move(tag));
    }

    void writeTag(const Tag& tag) {
        std::string value;
        for (const char sign : onOneLine(tag.value))
            value.append(sign == '"' || sign == '\\' ? "\\" : "") += sign;
        out_.text += '[' + tag.name + " \"" + (value.empty() ? "?" : value) + "\"]\r\n";
    }

    // It keeps its own stack, since variations can nest deeper than the call stack allows.
    void writeMoves() {
        struct Step {
            /// Null for a parenthesis.
            std::optional<ExportedStone> stone;
            std::size_t stonesBefore = 0;
            const char* parenthesis = nullptr;
            /// Set to go on from the stone, which has been written.
            bool continues = false;
        };
        std::vector<Step> pending{{ExportedStone{NodeId::Root}, 0, nullptr, true}};
        while (!pending.empty()) {
            const Step step = pending.back();
            pending.pop_back();
            if (!step.stone) {
                writeWord(step.parenthesis);
                needsNumber_ = true;
            } else if (!step.continues) {
                writeStone(*step.stone, step.stonesBefore);
            } else if (const auto next = stonesAfter(tree_, *step.stone); !next.empty()) {
                const std::size_t count = step.stonesBefore;
                pending.push_back({next.front(), count + 1, nullptr, true});
                for (const ExportedStone other : std::views::reverse(std::span(next).subspan(1)))
                    pending.insert(pending.end(), {{{}, 0, ")"},
                                                   {other, count + 1, nullptr, true},
                                                   {other, count},
                                                   {{}, 0, "("}});
                pending.push_back({next.front(), count});
            }
        }
    }

    void writeStone(ExportedStone stone, std::size_t stonesBefore) {
        if (std::exchange(needsNumber_, false) || stonesBefore % 2 == 0)
            writeWord(std::to_string(stonesBefore / 2 + 1) + (stonesBefore % 2 == 0 ? "." : "..."));
        writeWord(tree_.node(stone.node).move);
        if (!stone.isRepeated)
            writeComment(stone.node);
    }

    void writeComment(NodeId node) {
        const Annotations annotations = annotationsOfStone(tree_, node);
        if (!annotations.marks.empty())
            lose(phrase("Records", "PGN cannot hold the marks on the board."));
        if (annotations.comment.empty())
            return;
        std::string_view comment = annotations.comment;
        if (const Glyph* glyph = node == NodeId::Root ? nullptr : takeGlyph(comment))
            writeWord(glyph->inPgn);
        if (comment.empty())
            return;
        std::vector<std::string> lines;
        for (const auto line : std::views::split(comment, '\n'))
            lines.push_back(onOneLine({line.begin(), line.end()}));
        if (std::ranges::any_of(lines, needsSemicolon))
            writeWord("; " + join(lines, "\r\n; ") + "\r\n");
        else
            writeWord('{' + join(lines, "\r\n") + '}');
        needsNumber_ = true;
    }

    void writeWord(std::string_view word) {
        const std::size_t column = out_.text.size() - out_.text.rfind('\n') - 1;
        if (column > 0 && !out_.text.ends_with('(') && word != ")")
            out_.text += column + 1 + word.size() > maxLineLength ? "\r\n" : " ";
        out_.text += word;
    }

    void lose(const Text& loss) {
        if (std::ranges::count(out_.losses, loss) == 0)
            out_.losses.push_back(loss);
    }

    const Record& record_;
    const GameTree& tree_;
    Export out_;
    /// In lower case. A second tag of one name would start another game.
    std::set<std::string> ownTags_;
    bool needsNumber_ = false;
};

} // namespace

Result<Export> formatPgn(const Record& record) {
    Export out = PgnWriter(record).write();
    if (std::ranges::any_of(linesOf(out.text),
                            [](std::string_view line) { return line.size() > pgn::maxLineBytes; }))
        return phrase("Records", "PGN cannot hold a line of more than 1 MiB. SGF can.");
    return out;
}

} // namespace quadrille::lines
