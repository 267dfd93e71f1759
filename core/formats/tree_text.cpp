#include "core/formats/tree_text.h"

#include "core/formats/move_words.h"

#include <algorithm>
#include <ostream>
#include <ranges>
#include <variant>

namespace quadrille {
namespace {

// These follow the order of their enumerations.
constexpr std::array<std::string_view, 3> lossVerbs{"resigns", "loses on time", "forfeits"};
constexpr std::array<std::string_view, 5> shapeWords{"circle", "square", "triangle", "cross",
                                                     "label"};
constexpr std::string_view drawAgreed = "draw agreed";

template <class Enum, std::size_t Count>
std::optional<Enum> parseWord(const std::array<std::string_view, Count>& known,
                              std::string_view word) {
    const auto found = std::ranges::find(known, lowerCase(word));
    return found == known.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - known.begin()));
}

/// Such as "@1.250s".
std::string formatTime(std::chrono::milliseconds time) {
    return '@' + std::to_string(time.count() / 1000) + '.' +
           std::to_string(1000 + time.count() % 1000).substr(1) + 's';
}

std::optional<std::chrono::milliseconds> parseTime(std::string_view word) {
    if (!lowerCase(word).ends_with('s'))
        return std::nullopt;
    const auto [whole, decimals] = splitOnce(word.substr(1, word.size() - 2), '.');
    const auto seconds = parseNumber<std::uint32_t>(whole);
    const auto thousandths = parseNumber<unsigned>((std::string(decimals) + "000").substr(0, 3));
    if (!seconds || !thousandths || decimals.size() > 3)
        return std::nullopt;
    return std::chrono::seconds(*seconds) + std::chrono::milliseconds(*thousandths);
}

void writeNode(std::ostream& out, const GameTree& tree, NodeId id) {
    const Node& node = tree.node(id);
    const auto& [comment, marks, time] = tree.annotations(id);
    if (node.termination == Termination::Agreement)
        out << drawAgreed << '\n';
    else if (node.termination)
        out << seatWord(node.seat) << ' '
            << lossVerbs.at(static_cast<std::size_t>(*node.termination)) << '\n';
    else if (node.ply > 0)
        out << node.move << (time ? ' ' + formatTime(*time) : "") << '\n';

    if (!comment.empty())
        for (const auto range : std::views::split(comment, '\n')) {
            const std::string line = onOneLine({range.begin(), range.end()});
            out << "comment:" << (line.empty() ? "" : " ") << line << '\n';
        }
    for (const auto& [shape, cell, label] : marks)
        out << "mark: " << shapeWords.at(static_cast<std::size_t>(shape)) << ' '
            << tree.position().formatCell(cell) << (label.empty() ? "" : " ") << onOneLine(label)
            << '\n';
}

class TreeReader {
public:
    explicit TreeReader(GameTree& tree) : tree_(tree) {}

    Status read(NumberedLines lines) {
        Status status = success;
        for (; status && !lines.empty(); lines = lines.subspan(1))
            if (const Status done = readLine(lines.front()); !done)
                status = lines.front().error(done.error());
        if (status && !open_.empty())
            status = atLine(open_.back().line, phrase("Record", "This variation is not closed."));
        tree_.goTo(current_.value_or(open_.empty() ? cursor_ : open_.front().resumeAt));
        return status;
    }

private:
    struct Variation {
        NodeId resumeAt;
        int line;
    };

    Status readLine(const NumberedLine& line) {
        if (line.is("(") && cursor_ != NodeId::Root) {
            open_.push_back({cursor_, line.number});
            return moveTo(tree_.node(cursor_).parent);
        }
        if (line.is(")") && !open_.empty()) {
            cursor_ = open_.back().resumeAt;
            open_.pop_back();
            return success;
        }
        if (line.is("undone:") && !current_ && open_.empty()) {
            current_ = cursor_;
            return success;
        }
        if (line.is("(") || line.is(")") || line.is("undone:"))
            return phrase("Record", "\"%1\" is out of place.").with(line.text);
        if (line.is(drawAgreed))
            return moveTo(tree_.addTermination(cursor_, Termination::Agreement, Seat::First));
        const auto [who, verb] = splitOnce(line.text, ' ');
        if (const auto loss = parseWord<Termination>(lossVerbs, verb); loss && parseSeat(who))
            return moveTo(tree_.addTermination(cursor_, *loss, *parseSeat(who)));
        const auto [key, value] = splitOnce(line.text, ':');
        if (equalsIgnoringCase(key, "comment") && line.text.size() > key.size())
            return readComment(std::string_view(line.text).substr(line.text.find(':') + 1));
        return equalsIgnoringCase(key, "mark") ? readMark(value) : readMoves(line.text);
    }

    Status readComment(std::string_view text) {
        std::string& comment = tree_.annotate(cursor_).comment;
        comment.append(comment.empty() ? "" : "\n")
            .append(text.substr(text.starts_with(' ') ? 1 : 0));
        return success;
    }

    Status readMark(std::string_view text) {
        const auto [word, rest] = splitOnce(text, ' ');
        const auto [name, label] = splitOnce(rest, ' ');
        const auto shape = parseWord<Markup::Shape>(shapeWords, word);
        if (!shape || label.empty() == (shape == Markup::Shape::Label))
            return notUnderstood(text);
        const auto cell = tree_.position().parseCell(name);
        if (!cell)
            return cell.error();
        tree_.annotate(cursor_).marks.push_back({*shape, *cell, std::string(label)});
        return success;
    }

    Status readMoves(std::string_view text) {
        std::size_t readTo = 0;
        for (std::string_view word : moveWordsOf(text)) {
            const auto start = static_cast<std::size_t>(word.data() - text.data());
            if (start < readTo)
                continue;
            // A secret move may hold commas, so it takes the rest of its line, up to its time.
            if (tree_.kind().secrets && tree_.positionAt(cursor_)->isSecretPhase() &&
                !moveNumberOf(word) && !word.starts_with('@') &&
                !equalsIgnoringCase(word, sealedMove))
                word = trimmed(text.substr(start, text.find('@', start) - start));
            readTo = start + word.size();
            if (Status done = readWord(word); !done)
                return done;
        }
        return success;
    }

    Status readWord(std::string_view word) {
        const Node& node = tree_.node(cursor_);
        if (moveNumberOf(word)) {
            // The numbers may start after the secret phase.
            firstNumberedPly_ = std::min(firstNumberedPly_.value_or(node.ply), node.ply);
            return numbering_.check(word, node.ply - *firstNumberedPly_);
        }
        if (!word.starts_with('@'))
            return moveTo(tree_.addMove(cursor_, word));
        const auto time = parseTime(word);
        if (!time || node.move.empty())
            return notUnderstood(word);
        tree_.annotate(cursor_).time = time;
        return success;
    }

    Status moveTo(const Result<NodeId>& node) {
        if (!node)
            return node.error();
        // A tree that was at the limit must still be read after it has been added to.
        if (tree_.size() > 2 * maxNodes)
            return tooManyMoves(2 * maxNodes);
        cursor_ = *node;
        return success;
    }

    GameTree& tree_;
    NodeId cursor_ = NodeId::Root;
    /// Where "undone:" stood.
    std::optional<NodeId> current_;
    std::vector<Variation> open_;
    MoveNumbering numbering_;
    std::optional<std::size_t> firstNumberedPly_;
};

} // namespace

std::string_view seatWord(Seat seat) {
    return seat == Seat::First ? "first" : "second";
}

std::optional<Seat> parseSeat(std::string_view word) {
    return parseWord<Seat>(std::array{seatWord(Seat::First), seatWord(Seat::Second)}, word);
}

std::string onOneLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    return line;
}

// It keeps its own stack, since variations can nest deeper than the call stack allows.
void writeTree(std::ostream& out, const GameTree& tree) {
    std::vector<std::variant<NodeId, char>> pending{NodeId::Root};
    while (!pending.empty()) {
        const auto item = pending.back();
        pending.pop_back();
        if (const char* bracket = std::get_if<char>(&item)) {
            out << *bracket << '\n';
            continue;
        }
        const NodeId id = std::get<NodeId>(item);
        if (id == tree.next())
            out << "undone:\n";
        writeNode(out, tree, id);
        if (const auto next = tree.firstChild(id))
            pending.emplace_back(*next);
        if (const NodeId parent = tree.node(id).parent; id == tree.firstChild(parent))
            for (std::vector siblings = tree.children(parent); siblings.size() > 1;
                 siblings.pop_back())
                pending.insert(pending.end(), {')', siblings.back(), '('});
    }
}

Status readTree(NumberedLines lines, GameTree& tree) {
    return TreeReader(tree).read(lines);
}

} // namespace quadrille
