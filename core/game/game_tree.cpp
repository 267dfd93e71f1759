#include "core/game/game_tree.h"

#include "core/base/strings.h"

#include <algorithm>
#include <ranges>

namespace quadrille {

Text illegalMove(std::string_view move, const Text& objection) {
    return phrase("Game", "It played the illegal move \"%1\". %2")
        .with(excerpt(move))
        .with(objection);
}

Text gameIsOver() {
    return phrase("Rules", "The game is over.");
}

Outcome Node::outcome() const {
    if (!termination)
        return position->outcome();
    return termination == Termination::Agreement ? Outcome::Draw : winFor(opponent(seat));
}

GameTree::GameTree(const GameKind& kind, OptionValues options, PositionPtr start)
    : kind_(&kind), options_(std::move(options)), nodes_{Node{std::move(start)}} {}

Result<GameTree> GameTree::start(const GameKind& kind, const OptionValues& options,
                                 const std::stop_token& stop) {
    const auto complete = completeOptions(kind.options, options);
    const auto position = complete ? kind.start(*complete, stop) : complete.error();
    if (!position)
        return position.error();
    return GameTree(kind, *complete, *position);
}

Result<GameTree> GameTree::withSetUp(std::string_view text) const {
    const auto position = (*kind_->start(options_, {}))->setUp(text);
    if (!position)
        return position.error();
    GameTree tree(*kind_, options_, *position);
    tree.setUp_ = trimmed(text);
    return tree;
}

bool GameTree::hasOptions(const OptionValues& other) const {
    return std::ranges::all_of(kind_->options, [&](const Option& option) {
        return !option.appliesWith(options_) || options_.at(option.key) == other.at(option.key);
    });
}

std::vector<std::string> GameTree::moves() const {
    std::vector<std::string> moves;
    for (const NodeId id : played_)
        if (!node(id).termination)
            moves.push_back(node(id).move);
    return moves;
}

ColourOutcome GameTree::outcomeByColour() const {
    if (const auto seat = winner(outcome()))
        return winFor(position().colourOf(*seat));
    return isOver() ? ColourOutcome::Draw : ColourOutcome::Undecided;
}

std::string_view GameTree::endReason() const {
    constexpr std::array words{"resignation", "time", "forfeit", "agreement"};
    if (termination())
        return words.at(static_cast<std::size_t>(*termination()));
    return isOver() ? position().endReason() : std::string_view();
}

Status GameTree::play(std::string_view move) {
    return enter(addMove(current(), move));
}

Status GameTree::terminate(Termination termination, Seat seat) {
    return enter(addTermination(current(), termination, seat));
}

Status GameTree::enter(const Result<NodeId>& child) {
    if (!child)
        return child.error();
    goTo(*child);
    return success;
}

std::optional<NodeId> GameTree::next() const {
    const std::vector<NodeId>& children = currentNode().children;
    return children.empty() ? std::nullopt : std::optional(children.front());
}

void GameTree::undo() {
    goTo(currentNode().parent);
}

void GameTree::redo() {
    goTo(next().value_or(current()));
}

void GameTree::goTo(NodeId id) {
    // Only the part of the line that differs from the game as played needs a visit.
    played_.resize(node(id).ply, NodeId::Root);
    for (; nodeAt(node(id).ply) != id; id = node(id).parent) {
        played_[node(id).ply - 1] = id;
        std::vector<NodeId>& siblings = mutableNode(node(id).parent).children;
        const auto place = std::ranges::find(siblings, id);
        std::rotate(siblings.begin(), place, place + 1);
    }
}

Result<NodeId> GameTree::addMove(NodeId parent, std::string_view move) {
    const Node& from = node(parent);
    auto next = from.outcome() == Outcome::Undecided ? from.position->play(move) : gameIsOver();
    if (!next)
        return next.error();
    return addChild({std::move(next->position), parent, from.ply + 1, from.position->toMove(),
                     std::move(next->move)});
}

Result<NodeId> GameTree::addTermination(NodeId parent, Termination termination, Seat seat) {
    const Node& from = node(parent);
    if (from.outcome() != Outcome::Undecided)
        return gameIsOver();
    // An agreement belongs to neither seat, so it takes the turn of the one to move.
    if (termination == Termination::Agreement)
        seat = from.position->toMove();
    return addChild({from.position, parent, from.ply + 1, seat, {}, termination});
}

void GameTree::merge(const GameTree& other) {
    NodeId end = NodeId::Root;
    for (std::vector pending{std::pair(NodeId::Root, NodeId::Root)}; !pending.empty();) {
        const auto [own, theirs] = pending.back();
        pending.pop_back();
        if (!annotations(own).hasNotes())
            annotations(own) = other.node(theirs).annotations;
        end = theirs == other.current() ? own : end;
        for (const NodeId id : other.node(theirs).children) {
            Node child = other.node(id);
            child.parent = own;
            child.children.clear();
            pending.emplace_back(addChild(std::move(child)), id);
        }
    }
    goTo(end);
}

bool GameTree::contains(NodeId id) const {
    if (static_cast<std::size_t>(id) >= size())
        return false;
    for (; id != NodeId::Root; id = node(id).parent)
        if (std::ranges::count(node(node(id).parent).children, id) == 0)
            return false;
    return true;
}

void GameTree::remove(NodeId id) {
    if (isPlayed(id))
        goTo(node(id).parent);
    std::erase(mutableNode(node(id).parent).children, id);
}

NodeId GameTree::addChild(Node child) {
    for (const NodeId sibling : node(child.parent).children)
        if (const Node& known = node(sibling);
            std::tie(known.move, known.termination, known.seat) ==
            std::tie(child.move, child.termination, child.seat))
            return sibling;
    const auto id = static_cast<NodeId>(nodes_.size());
    mutableNode(child.parent).children.push_back(id);
    nodes_.push_back(std::move(child));
    return id;
}

Result<GameTree>
GameTree::rewritten(const std::function<std::string(const std::string&)>& rewrite) const {
    GameTree tree = *this;
    for (Node& child : std::span(tree.nodes_).subspan(1)) {
        child.position = tree.node(child.parent).position;
        if (child.termination)
            continue;
        auto next = child.position->outcome() == Outcome::Undecided
                        ? child.position->play(rewrite(child.move))
                        : gameIsOver();
        if (!next)
            return next.error();
        child.move = std::move(next->move);
        child.position = std::move(next->position);
    }
    return tree;
}

bool anyNode(const GameTree& tree, const std::function<bool(const Node&)>& passes) {
    for (std::vector pending{NodeId::Root}; !pending.empty();) {
        const Node& node = tree.node(pending.back());
        pending.pop_back();
        if (passes(node))
            return true;
        pending.insert(pending.end(), node.children.begin(), node.children.end());
    }
    return false;
}

bool hasNotesOrVariations(const GameTree& tree) {
    return anyNode(tree, [&](const Node& node) {
        return node.annotations.hasNotes() || node.children.size() > 1 || node.ply > tree.ply();
    });
}

} // namespace quadrille
