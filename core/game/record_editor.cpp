#include "core/game/record_editor.h"

namespace quadrille {
namespace {

/// In all the snapshots together, so that a huge tree has fewer steps of Undo.
constexpr std::size_t maxNodesKept = 500'000;
constexpr std::size_t maxSteps = 500;

NodeId endOfLine(const GameTree& tree, NodeId node) {
    while (!tree.node(node).children.empty())
        node = tree.node(node).children.front();
    return node;
}

std::string firstFreeLabel(const std::vector<Markup>& marks) {
    constexpr int letters = 26;
    for (int index = 0;; ++index)
        if (std::string label = index < letters ? std::string(1, static_cast<char>('A' + index))
                                                : std::to_string(index - letters + 1);
            std::ranges::count(marks, label, &Markup::label) == 0)
            return label;
}

} // namespace

RecordEditor::RecordEditor(Record record) : present_{std::move(record), NodeId::Root} {
    present_.cursor = tree().current();
}

void RecordEditor::goTo(NodeId node) {
    if (tree().contains(node))
        present_.cursor = node;
}

void RecordEditor::step(int plies) {
    for (; plies < 0 && cursor() != NodeId::Root; ++plies)
        present_.cursor = tree().node(cursor()).parent;
    for (; plies > 0 && !tree().node(cursor()).children.empty(); --plies)
        present_.cursor = tree().node(cursor()).children.front();
}

void RecordEditor::switchVariation(int direction) {
    for (NodeId node = cursor(); node != NodeId::Root; node = tree().node(node).parent) {
        const std::vector<NodeId>& siblings = tree().node(tree().node(node).parent).children;
        if (const auto count = std::ssize(siblings); count > 1) {
            const auto index = std::ranges::find(siblings, node) - siblings.begin();
            present_.cursor = siblings.at((index + direction + count) % count);
            return;
        }
    }
}

Status RecordEditor::play(std::string_view move) {
    // A game that ended off the board can be tried further from its last position.
    const NodeId from = tree().node(cursor()).termination ? tree().node(cursor()).parent : cursor();
    const Node& node = tree().node(from);
    const auto next =
        node.outcome() == Outcome::Undecided ? node.position->play(move) : gameIsOver();
    if (!next)
        return next.error();
    for (const NodeId child : node.children)
        if (tree().node(child).move == next->move) {
            present_.cursor = child;
            return success;
        }
    if (tree().size() >= maxNodes - 1)
        return phrase("Record", "It has more than %1 moves.").with(maxNodes - 2);

    const bool lengthens = from == tree().current();
    GameTree& changed = beginEdit();
    present_.cursor = *changed.addMove(from, next->move);
    if (lengthens)
        changed.goTo(cursor());
    return success;
}

void RecordEditor::promote() {
    if (canPromote())
        beginEdit().goTo(endOfLine(tree(), cursor()));
}

void RecordEditor::restore(const GameTree& game) {
    beginEdit().merge(game);
    present_.cursor = tree().current();
}

void RecordEditor::deleteFromCursor() {
    if (!canDelete())
        return;
    const bool wasPlayed = tree().isPlayed(cursor());
    GameTree& changed = beginEdit();
    changed.remove(std::exchange(present_.cursor, tree().node(cursor()).parent));
    if (wasPlayed)
        changed.goTo(endOfLine(changed, cursor()));
}

void RecordEditor::setComment(const std::string& comment) {
    if (comment != tree().node(cursor()).annotations.comment)
        beginEdit().annotations(cursor()).comment = comment;
}

void RecordEditor::toggleMark(Markup::Shape shape, Cell cell) {
    std::vector<Markup>& marks = beginEdit().annotations(cursor()).marks;
    const auto old = std::ranges::find(marks, cell, &Markup::cell);
    const bool hadIt = old != marks.end() && old->shape == shape;
    std::erase_if(marks, [&](const Markup& mark) { return mark.cell == cell; });
    if (!hadIt)
        marks.push_back({shape, cell, shape == Markup::Shape::Label ? firstFreeLabel(marks) : ""});
}

GameTree& RecordEditor::beginEdit() {
    ++revision_;
    future_.clear();
    past_.push_back(present_);
    while (past_.size() > std::min(maxSteps, maxNodesKept / tree().size()))
        past_.pop_front();
    // The tag tells an export that the variations are more than moves taken back.
    present_.record.setAnalysis(true);
    return present_.record.tree;
}

void RecordEditor::moveBetween(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    if (from.empty())
        return;
    ++revision_;
    to.push_back(std::exchange(present_, std::move(from.back())));
    from.pop_back();
}

} // namespace quadrille
