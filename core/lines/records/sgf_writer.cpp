#include "core/formats/foreign/sgf.h"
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
    for (const char sign : value)
        text.append(sign == ']' || sign == '\\' || sign == ';' ? "\\" : "") += sign;
    return text + ']';
}

std::string lettersOf(Cell cell) {
    return {static_cast<char>('a' + cell.column), static_cast<char>('a' + cell.row)};
}

std::string annotationsOf(const Node& node) {
    std::string text = property("C", node.annotations.comment);
    for (std::size_t shape = 0; shape < sgf::markProperties.size(); ++shape)
        for (std::string_view name = sgf::markProperties.at(shape);
             const Markup& mark : node.annotations.marks)
            if (mark.shape == static_cast<Markup::Shape>(shape))
                text +=
                    property(std::exchange(name, {}),
                             lettersOf(mark.cell) + (mark.label.empty() ? "" : ':' + mark.label));
    return text;
}

std::string resultOf(const GameTree& tree) {
    const auto victor = winner(stonesOf(tree).outcome);
    if (!victor)
        return tree.isOver() ? "0" : "";
    constexpr std::array reasons{"R", "T", "F"};
    return std::string(*victor == Colour::First ? "B+" : "W+") +
           (tree.termination() ? reasons.at(static_cast<std::size_t>(*tree.termination())) : "");
}

/// Empty if SGF has none.
std::string_view propertyFor(std::string_view tag) {
    for (const auto& [name, meaning] : sgf::descriptiveProperties)
        if (equalsIgnoringCase(tag, meaning))
            return name;
    if (equalsIgnoringCase(tag, "Player 1 Rating"))
        return "BR";
    return equalsIgnoringCase(tag, "Player 2 Rating") ? "WR" : "";
}

Export rootOf(const Record& record) {
    const Rules rules = boardOf(record.tree).rules;
    Export root{"(;FF[4]CA[UTF-8]GM[4]" + property("SZ", std::to_string(rules.board.columns)) +
                property("RU", std::to_string(gomocup::ruleNumber(rules.overlines))) +
                property("PB", exportedName(record, Colour::First)) +
                property("PW", exportedName(record, Colour::Second)) +
                property("RE", resultOf(record.tree))};
    if (rules.opening == Opening::Swap2)
        root.losses.push_back(phrase("Records", "The choice of colours is left out."));
    std::map<std::string_view, std::string> described{
        {"DT", record.started.substr(0, record.started.find('T'))}};
    for (const auto& [name, value] : record.tags) {
        if (propertyFor(name).empty())
            root.losses.push_back(
                phrase("Records", "The tag \"%1\" is left out.").with(excerpt(name)));
        else
            described[propertyFor(name)] = value;
    }
    for (const auto& [name, value] : described)
        root.text += property(name, value);
    root.text += annotationsOf(record.tree.node(NodeId::Root));
    return root;
}

} // namespace

// It keeps its own stack, since variations can nest deeper than the call stack allows.
Export formatSgf(const Record& record) {
    const GameTree& tree = record.tree;
    const bool withVariations = isAnnotated(record);
    Export out = rootOf(record);
    std::vector<std::variant<NodeId, char>> pending{')', NodeId::Root};
    while (!pending.empty()) {
        const auto item = pending.back();
        pending.pop_back();
        if (const char* parenthesis = std::get_if<char>(&item)) {
            out.text += *parenthesis == '(' ? "\n(" : ")";
            continue;
        }
        const NodeId id = std::get<NodeId>(item);
        if (const Node& node = tree.node(id); id != NodeId::Root) {
            const Colour colour = tree.positionBefore(id).view<State>(Seat::First).toMove;
            out.text += (node.ply % 10 == 1 && !out.text.ends_with('(') ? "\n;" : ";") +
                        property(colour == Colour::First ? "B" : "W",
                                 lettersOf(*node.position->parseCell(node.move))) +
                        annotationsOf(node);
        }
        const std::vector<NodeId> next = stonesAfter(tree, id, withVariations);
        if (next.size() == 1)
            pending.emplace_back(next.front());
        else
            for (const NodeId stone : std::views::reverse(next))
                pending.insert(pending.end(), {')', stone, '('});
    }
    out.text += '\n';
    return out;
}

Export formatMoveString(const Record& record) {
    const State board = boardOf(record.tree);
    Export out;
    for (const Cell cell : board.moves)
        out.text += lowerCase(formatPoint(board.rules.board, cell, Lettering::WithI));
    return out;
}

} // namespace quadrille::lines
