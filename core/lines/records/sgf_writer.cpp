#include "core/formats/foreign/sgf.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/lines/gomocup/protocol.h"
#include "core/lines/records/stones.h"
#include "core/lines/records/writers.h"

#include <ranges>
#include <variant>

namespace quadrille::lines {
namespace {

std::string property(std::string_view name, std::string_view value) {
    if (value.empty())
        return {};
    std::string text = std::string(name) + '[';
    // An escaped semicolon cannot be taken for a move that follows a missing bracket.
    for (const char sign : value) {
        const bool isControl = sign != '\n' && static_cast<unsigned char>(sign) < ' ';
        text.append(sign == ']' || sign == '\\' || sign == ';' ? "\\" : "") +=
            isControl ? ' ' : sign;
    }
    return text + ']';
}

/// pente.org names its points as in a PGN.
std::string pointOf(const Rules& rules, Cell cell) {
    if (rules.hasCaptures())
        return formatMove(rules, cell);
    return {static_cast<char>('a' + cell.column), static_cast<char>('a' + cell.row)};
}

/// The first colour's moves are always B, but pente.org names that player and their win with W.
char letterOfPlayer(const Rules& rules, Colour colour) {
    return colour == rules.white() ? 'W' : 'B';
}

std::string annotationsOf(const Rules& rules, const Annotations& annotations) {
    std::string text = property("C", annotations.comment);
    for (std::size_t shape = 0; shape < sgf::markProperties.size(); ++shape)
        for (std::string_view name = sgf::markProperties.at(shape);
             const Markup& mark : annotations.marks)
            if (mark.shape == static_cast<Markup::Shape>(shape))
                text += property(std::exchange(name, {}),
                                 pointOf(rules, mark.cell) +
                                     (mark.label.empty() ? "" : ':' + mark.label));
    return text;
}

std::string resultOf(const GameTree& tree) {
    const auto victor = winner(stonesOf(tree).outcome);
    if (!victor)
        return tree.isOver() ? "0" : "";
    constexpr std::array reasons{"R", "T", "F"};
    return std::string{letterOfPlayer(boardOf(tree).rules, *victor), '+'} +
           (tree.termination() ? reasons.at(static_cast<std::size_t>(*tree.termination())) : "");
}

/// Empty if SGF has none.
std::string propertyFor(const Rules& rules, std::string_view tag) {
    for (const auto& [name, meaning] : sgf::descriptiveProperties)
        if (equalsIgnoringCase(tag, meaning))
            return std::string(name);
    for (const Colour colour : bothColours)
        if (equalsIgnoringCase(tag, ratingTag(colour)))
            return {letterOfPlayer(rules, colour), 'R'};
    return {};
}

/// The kind of game, its board and its rules.
std::string gameOf(const GameTree& tree) {
    const Rules rules = boardOf(*GameTree::start(tree.kind(), tree.options())).rules;
    const std::string size = property("SZ", std::to_string(rules.board.columns));
    const ForeignVariant& variant = *foreignVariantOf(tree);
    if (!rules.hasCaptures())
        return "GM[4]" + size +
               property("RU", rules.opening == Opening::Swap2
                                  ? variant.names.front()
                                  : std::to_string(gomocup::ruleNumber(rules.overlines)));
    const auto number = std::ranges::find_if(
        variant.names, [](const std::string& name) { return name.starts_with("GM["); });
    // The site skips a tree without a version.
    return (number == variant.names.end() ? "GM[101]" : *number) + size + "TV[1]";
}

std::string setUpOf(const GameTree& tree) {
    const auto start = tree.positionAt(NodeId::Root)->view<State>(Seat::First);
    if (!start.isSetUp)
        return {};
    std::string text;
    for (const Colour colour : bothColours) {
        for (std::string_view name = colour == Colour::First ? "AB" : "AW";
             const Cell point : start.stones.cellsHolding(colour))
            text += property(std::exchange(name, {}), pointOf(start.rules, point));
        if (start.captured[colour] > 0)
            text +=
                property(sgf::capturedProperties[colour], std::to_string(start.captured[colour]));
    }
    return text + property("PL", start.toMove == Colour::First ? "B" : "W");
}

Export rootOf(const Record& record) {
    const Rules rules = boardOf(record.tree).rules;
    Export root{"(;FF[4]CA[UTF-8]" + gameOf(record.tree)};
    for (const Colour colour : bothColours)
        root.text +=
            property(std::string{'P', letterOfPlayer(rules, colour)}, exportedName(record, colour));
    root.text += property("RE", resultOf(record.tree));
    if (rules.opening == Opening::Swap2 || rules.opening == Opening::DPente)
        root.losses.push_back(phrase("Records", "The choice of colours is left out."));
    std::map<std::string, std::string> described{
        {"DT", record.started.substr(0, record.started.find('T'))}};
    for (const auto& [name, value] : record.tags) {
        if (propertyFor(rules, name).empty())
            root.losses.push_back(
                phrase("Records", "The tag \"%1\" is left out.").with(excerpt(name)));
        else
            described[propertyFor(rules, name)] = value;
    }
    for (const auto& [name, value] : described)
        root.text += property(name, value);
    root.text +=
        setUpOf(record.tree) + annotationsOf(rules, annotationsOfStone(record.tree, NodeId::Root));
    root.minorLosses = minorLossesOf(record);
    if (!record.started.empty() && !record.started.ends_with("T12:00:00"))
        root.minorLosses.push_back(phrase("Records", "The time of day is left out."));
    return root;
}

} // namespace

// It keeps its own stack, since variations can nest deeper than the call stack allows.
Result<Export> formatSgf(const Record& record) {
    const Rules rules = boardOf(record.tree).rules;
    const GameTree& tree = record.tree;
    const bool withVariations = isAnnotated(record);
    Export out = rootOf(record);
    std::vector<std::variant<ExportedStone, char>> pending{')', ExportedStone{NodeId::Root}};
    while (!pending.empty()) {
        const auto item = pending.back();
        pending.pop_back();
        if (const char* parenthesis = std::get_if<char>(&item)) {
            out.text += *parenthesis == '(' ? "\n(" : ")";
            continue;
        }
        const auto [id, isRepeated] = std::get<ExportedStone>(item);
        if (const Node& node = tree.node(id); id != NodeId::Root) {
            const Colour colour = tree.positionBefore(id)->view<State>(Seat::First).toMove;
            out.text += (node.ply % 10 == 1 && !out.text.ends_with('(') ? "\n;" : ";") +
                        property(colour == Colour::First ? "B" : "W",
                                 pointOf(rules, *tree.position().parseCell(node.move))) +
                        (isRepeated ? "" : annotationsOf(rules, annotationsOfStone(tree, id)));
        }
        const auto next = stonesAfter(tree, {id, isRepeated}, withVariations);
        if (next.size() == 1)
            pending.emplace_back(next.front());
        else
            for (const ExportedStone stone : std::views::reverse(next))
                pending.insert(pending.end(), {')', stone, '('});
    }
    out.text += '\n';
    return out;
}

Result<Export> formatMoveString(const Record& record) {
    const State board = boardOf(record.tree);
    if (board.isSetUp || record.isAnalysis())
        return formatSgf(record);
    Export out;
    for (const Cell cell : board.moves)
        out.text += lowerCase(formatPoint(board.rules.board, cell, Lettering::WithI));
    return out;
}

} // namespace quadrille::lines
