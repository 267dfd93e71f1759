#include "core/lines/training/position_text.h"

#include "core/base/strings.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

std::string formatPosition(const GameTree& tree, NodeId node) {
    std::vector<std::string> parts;
    for (; node != NodeId::Root; node = tree.node(node).parent)
        parts.insert(parts.begin(), tree.node(node).move);
    const auto free = tree.options().find(freeThirdMoveKey);
    const bool isFree = free != tree.options().end() && free->second == "yes";
    parts.insert(parts.begin(), tree.options().at(rulesKey) + (isFree ? "+free" : ""));
    return join(parts, " ") + (tree.setUp().empty() ? "" : " @ " + tree.setUp());
}

std::optional<GameTree> parsePosition(const GameKind& kind, std::string_view text) {
    const auto [game, setUp] = splitOnce(text, '@');
    const auto [rules, moves] = splitOnce(game, ' ');
    const auto [ruleSet, addition] = splitOnce(rules, '+');
    OptionValues options{{rulesKey, std::string(ruleSet)}};
    if (!addition.empty())
        options[freeThirdMoveKey] = "yes";
    auto tree = GameTree::start(kind, options);
    if (tree && !setUp.empty())
        tree = tree->withSetUp(setUp);
    if (!tree ||
        !std::ranges::all_of(
            words(moves),
            [&](std::string_view move) { return static_cast<bool>(tree->play(move)); }) ||
        tree->isOver())
        return std::nullopt;
    return std::move(*tree);
}

} // namespace quadrille::lines
