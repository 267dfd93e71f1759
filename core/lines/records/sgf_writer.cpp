#include "core/formats/foreign/glyphs.h"
#include "core/formats/foreign/sgf.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/lines/gomocup/protocol.h"
#include "core/lines/records/stones.h"
#include "core/lines/records/taraguchi_tags.h"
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
        text.append(std::string_view("[]\\;").find(sign) != std::string_view::npos ? "\\" : "") +=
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

std::string annotationsOf(const Rules& rules, const GameTree& tree, NodeId id) {
    const Annotations annotations = annotationsOfStone(tree, id);
    std::string_view comment = annotations.comment;
    const Glyph* glyph = id == NodeId::Root ? nullptr : takeGlyph(comment);
    std::string text = std::string(glyph ? glyph->inSgf : "") + property("C", comment);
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
    // Without any result, two passes would read as a draw.
    if (!tree.isOver())
        return boardOf(tree).passes == 2 ? "?" : "";
    if (!victor)
        return "0";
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
    const Rules rules = rulesOf(tree);
    const std::string size = property("SZ", std::to_string(rules.board.columns));
    const ForeignVariant& variant = *foreignVariantOf(tree);
    if (!rules.hasCaptures())
        return "GM[4]" + size +
               property("RU", rules.hasChoiceOfColour()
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

std::string openingOf(const GameTree& tree) {
    const auto [swaps, offers, stones] = TaraguchiTags::of(tree);
    std::string text = property(sgf::swapsProperty, swaps.empty() ? "?" : swaps);
    for (std::string_view name = "FA"; const Cell point : offers)
        text += property(std::exchange(name, {}), pointOf(boardOf(tree).rules, point));
    return text;
}

Export rootOf(const Record& record) {
    const Rules rules = boardOf(record.tree).rules;
    Export root{"(;FF[4]CA[UTF-8]" + gameOf(record.tree), lossesOf(record)};
    for (const Colour colour : bothColours)
        root.text +=
            property(std::string{'P', letterOfPlayer(rules, colour)}, exportedName(record, colour));
    root.text += property("RE", resultOf(record.tree));
    if (rules.opening == Opening::Swap2 || rules.opening == Opening::DPente)
        root.losses.push_back(phrase("Records", "The choice of colours is left out."));
    if (rulesOf(record.tree).opening == Opening::Taraguchi)
        root.text += openingOf(record.tree);
    std::map<std::string, std::string> described;
    for (const auto& [name, value] : record.tags) {
        if (const std::string known = propertyFor(rules, name);
            known.empty() || !described.emplace(known, value).second)
            root.losses.push_back(
                phrase("Records", "The tag \"%1\" is left out.").with(excerpt(name)));
    }
    described.emplace("DT", record.started.substr(0, record.started.find('T')));
    for (const auto& [name, value] : described)
        root.text += property(name, value);
    root.text += setUpOf(record.tree) + annotationsOf(rules, record.tree, NodeId::Root);
    root.minorLosses = minorLossesOf(record);
    if (record.started.find('T') != std::string::npos)
        root.minorLosses.push_back(phrase("Records", "The time of day is left out."));
    return root;
}

} // namespace

// It keeps its own stack, since variations can nest deeper than the call stack allows.
Result<Export> formatSgf(const Record& record) {
    const Rules rules = boardOf(record.tree).rules;
    const GameTree& tree = record.tree;
    const Colour starter = tree.positionAt(NodeId::Root)->view<State>(Seat::First).toMove;
    Export out = rootOf(record);
    // A stone with its colour, or a parenthesis.
    using Turn = std::pair<ExportedStone, Colour>;
    std::vector<std::variant<Turn, char>> pending{')', Turn{{NodeId::Root}, opponent(starter)}};
    while (!pending.empty()) {
        const auto item = pending.back();
        pending.pop_back();
        if (const char* parenthesis = std::get_if<char>(&item)) {
            out.text += *parenthesis == '(' ? "\n(" : ")";
            continue;
        }
        const auto [stone, colour] = std::get<Turn>(item);
        if (const Node& node = tree.node(stone.node); stone.node != NodeId::Root) {
            const auto point = parseMove(rules, node.move);
            out.text += std::string(node.ply % 10 == 1 && !out.text.ends_with('(') ? "\n;" : ";") +
                        (colour == Colour::First ? "B[" : "W[") +
                        (point ? pointOf(rules, *point) : "") + ']' +
                        (stone.isRepeated ? "" : annotationsOf(rules, tree, stone.node));
        }
        const auto next = stonesAfter(tree, stone);
        if (next.size() == 1)
            pending.emplace_back(Turn{next.front(), opponent(colour)});
        else
            for (const ExportedStone other : std::views::reverse(next))
                pending.insert(pending.end(), {')', Turn{other, opponent(colour)}, '('});
    }
    out.text += '\n';
    return out;
}

Result<Export> formatMoveString(const Record& record) {
    const State board = boardOf(record.tree);
    const GameTree& tree = record.tree;
    if (board.isSetUp || record.isAnalysis() || anyNode(tree, [&](NodeId id) {
            return !tree.isPlayed(id) || tree.annotations(id).hasNotes() ||
                   tree.node(id).move == passMove;
        }))
        return formatSgf(record);
    Export out;
    for (const Cell cell : board.moves)
        out.text += lowerCase(formatPoint(board.rules.board, cell, Lettering::WithI));
    const bool hasNames =
        std::ranges::any_of(record.playersInOrder(), [](const PlayerInfo& player) {
            return !player.isLevel() && !player.name.empty();
        });
    if (hasNames || !record.tags.empty() || tree.termination() ||
        board.rules.overlines != Overlines::Win)
        out.losses.push_back(
            phrase("Records", "Only the moves are copied, without names, rules or result."));
    return out;
}

} // namespace quadrille::lines
