#include "core/base/strings.h"
#include "core/formats/foreign/pgn_line.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/tree_text.h"
#include "core/lines/records/replay.h"
#include "core/lines/records/stones.h"
#include "core/lines/records/writers.h"

#include <algorithm>
#include <ranges>

namespace quadrille::lines {
namespace {

constexpr std::size_t maxLineLength = 80;

class PgnWriter {
public:
    explicit PgnWriter(const Record& record) : record_(record), tree_(record.tree) {}

    Export write() {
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
        const bool isDated =
            record_.started.size() >= 19 &&
            record_.started.find_first_not_of("0123456789-:TZ") == std::string::npos;
        const std::string& started = record_.started;
        const auto typeOf = [&](Colour colour) {
            const Seat seat = (board.openersColour.value_or(Colour::First) == colour)
                                  ? Seat::First
                                  : Seat::Second;
            return record_.players[seat].isComputer() ? "Computer" : "Human";
        };
        const ForeignVariant& variant = *foreignVariantOf(tree_);
        std::vector<Tag> all{
            {"Game", variant.names.front()},
            {"Site", "Quadrille"},
            {"Event", "-"},
            {"Round", "-"},
            {"Section", "-"},
            {"Date",
             isDated ? join({started.substr(5, 2), started.substr(8, 2), started.substr(0, 4)}, "/")
                     : "?"},
            {"Time", isDated ? started.substr(11, 8) : "?"},
            {"TimeControl", "-"},
            {"Rated", "N"},
            {"Player 1 Name", exportedName(record_, Colour::First)},
            {"Player 2 Name", exportedName(record_, Colour::Second)},
            {ratingTag(Colour::First), "?"},
            {ratingTag(Colour::Second), "?"},
            {"Player 1 Type", typeOf(Colour::First)},
            {"Player 2 Type", typeOf(Colour::Second)},
            {"Result", result}};
        if (!board.rules.hasCaptures())
            all.insert(
                all.end(),
                {{"Size", std::to_string(board.rules.board.columns)},
                 {"Columns", board.rules.lettering == Lettering::WithI ? "with I" : "without I"}});
        if (board.isSetUp)
            all.insert(all.end(), {{"SetUp", "1"}, {std::string(setUpTag), tree_.setUp()}});
        if (variant.ownTag == swapTag)
            all.push_back({swapTag, board.openersColour == Colour::Second ? "Yes" : "No"});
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
            name == "rated" && lowerCase(tag.value) == "y" && rules.opening == Opening::Centre;
        const auto known = std::ranges::find_if(
            all, [&](const Tag& other) { return equalsIgnoringCase(other.name, tag.name); });
        if (name.empty() || isReservedTag(name) || wouldChangeRules ||
            name.find_first_of("\"[]") != std::string::npos ||
            name.size() + tag.value.size() + 4 > pgn::maxTagLength ||
            (known == all.end() && all.size() == Transcript::maxTags))
            lose(phrase("Records", "The tag \"%1\" is left out.").with(excerpt(tag.name)));
        else if (known != all.end())
            known->value = tag.value;
        else
            all.push_back(std::move(tag));
    }

    /// The format escapes nothing, so a value ends at the first quote that a bracket follows.
    void writeTag(const Tag& tag) {
        std::string value = onOneLine(tag.value);
        for (std::size_t at = 0; (at = value.find('"', at)) != std::string::npos; ++at)
            if (trimmed(std::string_view(value).substr(at + 1)).starts_with(']'))
                value[at] = '\'';
        if (value != tag.value)
            lose(phrase("Records", R"(PGN cannot hold every sign of "%1", which is written "%2".)")
                     .with(onOneLine(tag.value))
                     .with(value));
        out_.text += '[' + onOneLine(tag.name) + " \"" + (value.empty() ? "?" : value) + "\"]\r\n";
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
        const bool withVariations = isAnnotated(record_);
        std::vector<Step> pending{{ExportedStone{NodeId::Root}, 0, nullptr, true}};
        while (!pending.empty()) {
            const Step step = pending.back();
            pending.pop_back();
            if (!step.stone) {
                writeWord(step.parenthesis);
                needsNumber_ = true;
            } else if (!step.continues) {
                writeStone(*step.stone, step.stonesBefore);
            } else if (const auto next = stonesAfter(tree_, *step.stone, withVariations);
                       !next.empty()) {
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
        std::string text;
        // A line that starts like a tag or a quotation would be taken for one.
        for (const std::string_view line : linesOf(annotations.comment)) {
            const char* const separator =
                line.starts_with('[') || line.starts_with('>') ? " " : "\r\n";
            text += (text.empty() ? "{" : separator) + onOneLine(line);
        }
        if (text.find('}') != std::string::npos)
            lose(phrase("Records",
                        "PGN cannot hold a closing brace in a comment, so it is written \")\"."));
        std::ranges::replace(text, '}', ')');
        writeWord(text + '}');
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
    bool needsNumber_ = false;
};

} // namespace

Result<Export> formatPgn(const Record& record) {
    if (record.tree.setUp().size() + setUpTag.size() + 4 > pgn::maxTagLength)
        return phrase("Records", "PGN cannot hold so many stones that are set up. SGF can.");
    return PgnWriter(record).write();
}

} // namespace quadrille::lines
