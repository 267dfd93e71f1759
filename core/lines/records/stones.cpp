#include "core/lines/records/stones.h"

#include "core/lines/opening.h"

namespace quadrille::lines {
namespace {

bool isStone(const Node& node) {
    return static_cast<bool>(node.position->parseCell(node.move));
}

} // namespace

State boardOf(const GameTree& tree) {
    return tree.position().view<State>(Seat::First);
}

StoneList stonesOf(const GameTree& tree) {
    StoneList list{{}, byColour(boardOf(tree), tree.outcome())};
    for (const NodeId node : tree.playedLine())
        if (isStone(tree.node(node)))
            list.nodes.push_back(node);
    return list;
}

std::vector<NodeId> stonesAfter(const GameTree& tree, NodeId node, bool withVariations) {
    const std::size_t ply = tree.node(node).ply;
    const bool isPlayed = ply <= tree.ply() && tree.nodeAt(ply) == node;
    std::vector<NodeId> stones;
    for (const NodeId child : tree.node(node).children) {
        if (node == tree.current())
            break;
        const std::vector<NodeId> found = isStone(tree.node(child))
                                              ? std::vector{child}
                                              : stonesAfter(tree, child, withVariations);
        stones.insert(stones.end(), found.begin(), found.end());
        // Where the game as played has no further stone, a variation would pass for it.
        if (!withVariations || (isPlayed && stones.empty()))
            break;
    }
    return stones;
}

bool isAnnotated(const Record& record) {
    for (std::size_t index = 0; index < record.tree.size(); ++index)
        if (!record.tree.node(static_cast<NodeId>(index)).annotations.comment.empty())
            return true;
    return record.imported || !record.tags.empty();
}

std::string exportedName(const Record& record, Colour colour) {
    const PlayerInfo& player = record.players[seatOf(boardOf(record.tree), colour)];
    return player.isComputer() && !player.isEngine() ? "Quadrille " + player.name : player.name;
}

} // namespace quadrille::lines
