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

bool hasSealedMove(const GameTree& tree) {
    return std::ranges::count(tree.moves(), sealedMove) > 0;
}

Text gameIsOver() {
    return phrase("Rules", "The game is over.");
}

Text tooManyMoves(std::size_t limit) {
    return phrase("Record", "It has more than %1 moves.").with(static_cast<long long>(limit));
}

GameTree::GameTree(const GameKind& kind, OptionValues options, const PositionPtr& start)
    : kind_(&kind), options_(std::move(options)), played_{{NodeId::Root}, {start}},
      lastAdded_(played_) {
    slots_.append({{.outcome = start->outcome()}});
}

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
    for (const NodeId id : playedLine())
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

std::optional<NodeId> GameTree::firstChild(NodeId id) const {
    const NodeId child = slot(id).firstChild;
    return child == NodeId::Root ? std::nullopt : std::optional(child);
}

std::vector<NodeId> GameTree::children(NodeId id) const {
    std::vector<NodeId> found;
    for (id = slot(id).firstChild; id != NodeId::Root; id = slot(id).nextSibling)
        found.push_back(id);
    return found;
}

std::optional<NodeId> GameTree::findChild(NodeId parent, const Node& like) const {
    for (NodeId id = slot(parent).firstChild; id != NodeId::Root; id = slot(id).nextSibling)
        if (const Node& child = node(id); child.move == like.move &&
                                          child.termination == like.termination &&
                                          (!like.termination || child.seat == like.seat))
            return id;
    return std::nullopt;
}

void GameTree::setChildren(NodeId parent, const std::vector<NodeId>& children) {
    NodeId next = NodeId::Root;
    for (const NodeId child : std::views::reverse(children))
        changeSlot(child).nextSibling = std::exchange(next, child);
    changeSlot(parent).firstChild = next;
}

const Annotations& GameTree::annotations(NodeId id) const {
    static const Annotations none;
    return slot(id).annotations ? *slot(id).annotations : none;
}

PositionPtr GameTree::knownPosition(NodeId id) const {
    const std::size_t ply = node(id).ply;
    for (const Path* path : {&played_, &lastAdded_})
        if (path->holds(id, ply))
            return path->positions[ply];
    return nullptr;
}

void GameTree::follow(Path& path, NodeId id) const {
    std::vector<NodeId> missing;
    for (; !path.holds(id, node(id).ply); id = node(id).parent)
        missing.push_back(id);
    path.nodes.resize(node(id).ply + 1);
    path.positions.resize(path.nodes.size());
    for (const NodeId next : std::views::reverse(missing)) {
        PositionPtr position = node(next).termination ? path.positions.back() : knownPosition(next);
        if (!position)
            position = path.positions.back()->play(node(next).move)->position;
        path.nodes.push_back(next);
        path.positions.push_back(std::move(position));
    }
}

PositionPtr GameTree::positionAt(NodeId id) const {
    if (PositionPtr known = knownPosition(id))
        return known;
    Path path = lastAdded_;
    follow(path, id);
    return path.positions.back();
}

void GameTree::undo() {
    goTo(currentNode().parent);
}

void GameTree::redo() {
    goTo(next().value_or(current()));
}

void GameTree::goTo(NodeId id) {
    // Only the part of the line that differs from the game as played needs a visit.
    for (NodeId step = id; !isPlayed(step); step = node(step).parent) {
        if (firstChild(node(step).parent) == step)
            continue;
        std::vector<NodeId> siblings = children(node(step).parent);
        const auto place = std::ranges::find(siblings, step);
        std::rotate(siblings.begin(), place, place + 1);
        setChildren(node(step).parent, siblings);
    }
    follow(played_, id);
}

Result<NodeId> GameTree::addMove(NodeId parent, std::string_view move) {
    if (node(parent).outcome != Outcome::Undecided)
        return gameIsOver();
    follow(lastAdded_, parent);
    const Position& from = *lastAdded_.positions.back();
    auto next = from.play(move);
    if (!next)
        return next.error();
    Node child{parent, from.toMove(),        next->position->outcome(),
               {},     node(parent).ply + 1, std::move(next->move)};
    return addChild(std::move(child), std::move(next->position));
}

Result<NodeId> GameTree::addTermination(NodeId parent, Termination termination, Seat seat) {
    if (node(parent).outcome != Outcome::Undecided)
        return gameIsOver();
    follow(lastAdded_, parent);
    const PositionPtr position = lastAdded_.positions.back();
    // An agreement belongs to neither seat, so it takes the turn of the one to move.
    const bool isDraw = termination == Termination::Agreement;
    return addChild({parent, isDraw ? position->toMove() : seat,
                     isDraw ? Outcome::Draw : winFor(opponent(seat)), termination,
                     node(parent).ply + 1},
                    position);
}

NodeId GameTree::addChild(Node child, PositionPtr position) {
    std::optional<NodeId> id = findChild(child.parent, child);
    if (!id) {
        id = static_cast<NodeId>(size());
        std::optional<NodeId> last = firstChild(child.parent);
        while (last && slot(*last).nextSibling != NodeId::Root)
            last = slot(*last).nextSibling;
        (last ? changeSlot(*last).nextSibling : changeSlot(child.parent).firstChild) = *id;
        slots_.append({std::move(child)});
    }
    lastAdded_.nodes.push_back(*id);
    lastAdded_.positions.push_back(std::move(position));
    return *id;
}

bool GameTree::contains(NodeId id) const {
    if (static_cast<std::size_t>(id) >= size())
        return false;
    for (; id != NodeId::Root; id = node(id).parent)
        if (findChild(node(id).parent, node(id)) != id)
            return false;
    return true;
}

void GameTree::remove(NodeId id) {
    if (isPlayed(id))
        goTo(node(id).parent);
    std::vector<NodeId> siblings = children(node(id).parent);
    std::erase(siblings, id);
    setChildren(node(id).parent, siblings);
}

GameTree GameTree::lineTo(NodeId id) const {
    Path path = played_;
    follow(path, id);
    GameTree line(*kind_, options_, path.positions.front());
    line.setUp_ = setUp_;
    for (std::size_t ply = 0; ply < path.nodes.size(); ++ply) {
        if (Node copy = node(path.nodes[ply]); ply > 0) {
            copy.parent = line.current();
            line.goTo(line.addChild(std::move(copy), path.positions[ply]));
        }
        line.changeSlot(line.current()).annotations = slot(path.nodes[ply]).annotations;
    }
    return line;
}

Result<GameTree>
GameTree::rewritten(const std::function<std::string(const std::string&)>& rewrite) const {
    GameTree tree = *this;
    std::vector positions{played_.positions.front()};
    for (std::size_t index = 1; index < size(); ++index) {
        Node& child = tree.slots_.change(index).node;
        const PositionPtr before = positions.at(static_cast<std::size_t>(child.parent));
        if (child.termination) {
            positions.push_back(before);
            continue;
        }
        auto next = before->outcome() == Outcome::Undecided ? before->play(rewrite(child.move))
                                                            : gameIsOver();
        if (!next)
            return next.error();
        child.move = std::move(next->move);
        child.outcome = positions.emplace_back(std::move(next->position))->outcome();
    }
    tree.played_ = tree.lastAdded_ = {{NodeId::Root}, {positions.front()}};
    tree.goTo(current());
    return tree;
}

bool anyNode(const GameTree& tree, const std::function<bool(NodeId)>& passes) {
    for (std::vector pending{NodeId::Root}; !pending.empty();) {
        const NodeId id = pending.back();
        pending.pop_back();
        if (passes(id))
            return true;
        std::ranges::copy(tree.children(id), std::back_inserter(pending));
    }
    return false;
}

bool isIdentifyingMove(const GameTree& tree, NodeId id) {
    const Node& node = tree.node(id);
    return !node.termination && (!tree.kind().hasAnalysis || tree.position().parseCell(node.move));
}

} // namespace quadrille
