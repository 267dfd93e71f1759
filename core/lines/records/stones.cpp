#include "core/lines/records/stones.h"

#include "core/formats/move_words.h"
#include "core/lines/opening.h"

namespace quadrille::lines {
namespace {

bool isStone(const GameTree& tree, NodeId id) {
    const std::string& move = tree.node(id).move;
    return looksLikeAPoint(move) || move == passMove;
}

/// The root if there is none.
NodeId lastPlayedStone(const GameTree& tree) {
    NodeId id = tree.current();
    while (id != NodeId::Root && !isStone(tree, id))
        id = tree.node(id).parent;
    return id;
}

std::vector<ExportedStone> stonesBelow(const GameTree& tree, NodeId node) {
    std::vector<ExportedStone> stones;
    for (const NodeId child : tree.children(node))
        if (isStone(tree, child))
            stones.push_back({child});
        else
            std::ranges::copy(stonesBelow(tree, child), std::back_inserter(stones));
    return stones;
}

} // namespace

State boardOf(const GameTree& tree) {
    return tree.position().view<State>(Seat::First);
}

Rules rulesOf(const GameTree& tree) {
    return boardOf(*GameTree::start(tree.kind(), tree.options())).rules;
}

StoneList stonesOf(const GameTree& tree) {
    StoneList list{{}, tree.outcomeByColour()};
    for (const NodeId node : tree.playedLine())
        if (isStone(tree, node))
            list.nodes.push_back(node);
    return list;
}

std::vector<ExportedStone> stonesAfter(const GameTree& tree, ExportedStone stone) {
    const NodeId last = lastPlayedStone(tree);
    if (stone.node == last && !stone.isRepeated)
        return {};
    std::vector<ExportedStone> stones = stonesBelow(tree, stone.node);
    if (!stones.empty() && stones.front().node == last && !stonesBelow(tree, last).empty())
        stones.push_back({last, true});
    return stones;
}

Annotations annotationsOfStone(const GameTree& tree, NodeId id) {
    Annotations all = tree.annotations(id);
    for (const NodeId child : tree.children(id)) {
        if (isStone(tree, child))
            continue;
        const Annotations later = annotationsOfStone(tree, child);
        all.comment += (all.comment.empty() || later.comment.empty() ? "" : "\n") + later.comment;
        all.marks.insert(all.marks.end(), later.marks.begin(), later.marks.end());
    }
    return all;
}

std::vector<Text> minorLossesOf(const Record& record) {
    const GameTree& tree = record.tree;
    std::vector<Text> losses;
    if (anyNode(tree, [&](NodeId id) { return tree.annotations(id).time.has_value(); }))
        losses.push_back(phrase("Records", "The time that each move took is left out."));
    if (anyNode(tree, [&](NodeId id) { return tree.node(id).termination && id != tree.current(); }))
        losses.push_back(phrase(
            "Records", "The result of a variation is left out, where it is not on the board."));
    if (record.clock)
        losses.push_back(phrase("Records", "The clocks are left out."));
    return losses;
}

std::vector<Text> lossesOf(const Record& record) {
    if (lastPlayedStone(record.tree) == NodeId::Root &&
        !stonesBelow(record.tree, NodeId::Root).empty())
        return {phrase("Records", "The variations are left out.")};
    const GameTree& tree = record.tree;
    const auto isOtherChoice = [&](NodeId id) {
        return !tree.isPlayed(id) && !isStone(tree, id) && !tree.node(id).termination;
    };
    if (boardOf(tree).rules.opening == Opening::Taraguchi && anyNode(tree, isOtherChoice))
        return {phrase("Records", "The swaps and the offers of the variations are left out, so "
                                  "some of those may not read back.")};
    return {};
}

std::string exportedName(const Record& record, Colour colour) {
    return record.exportedName(seatOf(boardOf(record.tree), colour));
}

} // namespace quadrille::lines
