#include "core/game/record_editor.h"

#include "core/game/merge.h"

namespace quadrille {
namespace {

constexpr std::size_t maxSteps = 500;

NodeId endOfLine(const GameTree& tree, NodeId node) {
    while (const auto next = tree.firstChild(node))
        node = *next;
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
    commented_.reset();
    if (tree().contains(node))
        present_.cursor = node;
}

void RecordEditor::step(int plies) {
    commented_.reset();
    for (; plies < 0 && cursor() != NodeId::Root; ++plies)
        present_.cursor = tree().node(cursor()).parent;
    for (; plies > 0 && tree().firstChild(cursor()); --plies)
        present_.cursor = *tree().firstChild(cursor());
}

void RecordEditor::switchVariation(int direction) {
    for (NodeId node = cursor(); node != NodeId::Root; node = tree().node(node).parent) {
        const std::vector<NodeId> siblings = tree().children(tree().node(node).parent);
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
    const auto next = tree().node(from).outcome == Outcome::Undecided
                          ? tree().positionAt(from)->play(move)
                          : gameIsOver();
    if (!next)
        return next.error();
    if (const auto known = tree().findChild(from, {.move = next->move})) {
        present_.cursor = *known;
        return success;
    }
    if (tree().size() > maxNodes)
        return tooManyMoves(maxNodes);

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
    GameTree& changed = beginEdit();
    if (const auto end = merge(changed, game))
        changed.goTo(*end);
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
    if (comment == tree().annotations(cursor()).comment)
        return;
    if (commented_ == cursor())
        ++revision_;
    else
        beginEdit();
    present_.record.tree.annotate(cursor()).comment = comment;
    commented_ = cursor();
}

void RecordEditor::setTag(const std::string& name, const std::string& value) {
    beginEdit();
    present_.record.setTag(name, value);
}

void RecordEditor::toggleMark(Markup::Shape shape, Cell cell) {
    std::vector<Markup>& marks = beginEdit().annotate(cursor()).marks;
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
    if (past_.size() > maxSteps)
        past_.pop_front();
    commented_.reset();
    present_.record.setAnalysis(true);
    return present_.record.tree;
}

void RecordEditor::moveBetween(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    if (from.empty())
        return;
    ++revision_;
    commented_.reset();
    to.push_back(std::exchange(present_, std::move(from.back())));
    from.pop_back();
}

} // namespace quadrille
