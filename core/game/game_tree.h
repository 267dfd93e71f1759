#pragma once

#include "core/base/shared_vector.h"
#include "core/game/game_kind.h"

namespace quadrille {

/// Names a node for the life of its tree, and in every copy of that tree.
enum class NodeId : std::uint32_t { Root }; // NOLINT(performance-enum-size): it holds any index

/// This bounds the memory that a file or an analysis can claim.
inline constexpr std::size_t maxNodes = 5'000'000;
/// A larger tree is too slow to save at every move. It can be analysed, but is not played on.
inline constexpr std::size_t maxNodesInPlay = 5000;

/// How a game can end off the board. With all but Agreement, the node's seat loses.
enum class Termination : std::uint8_t { Resignation, Time, Forfeit, Agreement };

/// A mark that someone has put on a cell, to go with a comment.
struct Markup {
    enum class Shape : std::uint8_t { Circle, Square, Triangle, Cross, Label };

    Shape shape;
    Cell cell;
    /// Only for the shape Label.
    std::string label = {};

    friend auto operator<=>(const Markup&, const Markup&) = default;
};

struct Annotations {
    std::string comment = {};
    std::vector<Markup> marks = {};
    /// How long the player took over the move.
    std::optional<std::chrono::milliseconds> time = {};

    bool hasNotes() const { return !comment.empty() || !marks.empty(); }

    friend bool operator==(const Annotations&, const Annotations&) = default;
};

/// A move or a termination. The root has neither.
struct Node {
    NodeId parent = NodeId::Root;
    Seat seat = Seat::First;
    /// After it.
    Outcome outcome = Outcome::Undecided;
    std::optional<Termination> termination = {};
    /// The distance from the root.
    std::size_t ply = 0;
    std::string move = {};
};

/// Every line that has been played or written down in one game.
///
/// The main line follows each node's first child. The game as played is the main line as far as
/// the current node, and the rest of it is what Redo would play. A function that fails changes
/// nothing. A copy is cheap, however large the tree.
class GameTree {
public:
    /// Options that are left out take their defaults. Checking them may take a search, which a stop
    /// makes fail.
    static Result<GameTree> start(const GameKind& kind, const OptionValues& options = {},
                                  const std::stop_token& stop = {});
    /// The same game without a move, from the position that the text describes.
    Result<GameTree> withSetUp(std::string_view text) const;

    const GameKind& kind() const { return *kind_; }
    const OptionValues& options() const { return options_; }
    /// Whether those complete options give the same rules. The ones that do not apply may differ.
    bool hasOptions(const OptionValues& other) const;
    /// Empty for the usual starting position.
    const std::string& setUp() const { return setUp_; }

    /// It counts the nodes that have been removed too, since their ids are not used again.
    std::size_t size() const { return slots_.size(); }
    bool contains(NodeId id) const;
    const Node& node(NodeId id) const { return slot(id).node; }
    /// The first continues the node's line, and the others are variations.
    std::vector<NodeId> children(NodeId id) const;
    std::optional<NodeId> firstChild(NodeId id) const;
    /// The child with the same move or termination as `like`, which may be of another tree.
    std::optional<NodeId> findChild(NodeId parent, const Node& like) const;
    const Annotations& annotations(NodeId id) const;
    /// The positions of the game as played are kept. Any other is replayed from where it branches.
    PositionPtr positionAt(NodeId id) const;
    PositionPtr positionBefore(NodeId id) const { return positionAt(node(id).parent); }

    /// The game as played, without the root.
    std::span<const NodeId> playedLine() const { return std::span(played_.nodes).subspan(1); }
    std::size_t ply() const { return played_.nodes.size() - 1; }
    /// A node of the game as played. Ply 0 is the root.
    NodeId nodeAt(std::size_t ply) const { return played_.nodes.at(ply); }
    bool isPlayed(NodeId id) const { return played_.holds(id, node(id).ply); }
    NodeId current() const { return nodeAt(ply()); }
    const Node& currentNode() const { return node(current()); }
    const PositionPtr& currentPosition() const { return played_.positions.back(); }
    const Position& position() const { return *currentPosition(); }
    /// The moves of the game as played, without a termination.
    std::vector<std::string> moves() const;

    Outcome outcome() const { return currentNode().outcome; }
    ColourOutcome outcomeByColour() const;
    bool isOver() const { return outcome() != Outcome::Undecided; }
    std::optional<Termination> termination() const { return currentNode().termination; }
    /// Why the game is over, such as "line" or "resignation". Empty while it is not.
    std::string_view endReason() const;

    /// These add a child to the current node and make it current. A line that had been undone
    /// becomes a variation.
    Status play(std::string_view move);
    Status terminate(Termination termination, Seat seat);

    /// The node that Redo would make current.
    std::optional<NodeId> next() const { return firstChild(current()); }
    void undo();
    void redo();
    /// Makes any node current, and the line to it the main line.
    void goTo(NodeId id);

    /// These add a last child, or find the one that is already there. The current node stays.
    Result<NodeId> addMove(NodeId parent, std::string_view move);
    Result<NodeId> addTermination(NodeId parent, Termination termination, Seat seat);
    /// Takes a node out, with all below it. If it was played, its parent becomes current.
    void remove(NodeId id);
    Annotations& annotate(NodeId id) { return unshared(changeSlot(id).annotations); }

    /// The line to that node as a game of its own, with its annotations.
    GameTree lineTo(NodeId id) const;
    /// The same tree, with the same ids, replayed with each move as `rewrite` gives it.
    Result<GameTree> rewritten(const std::function<std::string(const std::string&)>& rewrite) const;

private:
    /// A tree may have millions, so it is small. A link to the root stands for none.
    struct Slot {
        Node node;
        NodeId firstChild = NodeId::Root;
        NodeId nextSibling = NodeId::Root;
        std::shared_ptr<Annotations> annotations = {};
    };

    /// The nodes from the root to one of them, and their positions.
    struct Path {
        std::vector<NodeId> nodes;
        std::vector<PositionPtr> positions;

        bool holds(NodeId id, std::size_t ply) const {
            return ply < nodes.size() && nodes[ply] == id;
        }
    };

    GameTree(const GameKind& kind, OptionValues options, const PositionPtr& start);

    const Slot& slot(NodeId id) const { return slots_[static_cast<std::size_t>(id)]; }
    Slot& changeSlot(NodeId id) { return slots_.change(static_cast<std::size_t>(id)); }
    /// Null unless one of the two paths holds the node.
    PositionPtr knownPosition(NodeId id) const;
    /// Makes the path end at that node.
    void follow(Path& path, NodeId id) const;
    NodeId addChild(Node child, PositionPtr position);
    void setChildren(NodeId parent, const std::vector<NodeId>& children);
    Status enter(const Result<NodeId>& child);

    const GameKind* kind_;
    OptionValues options_;
    std::string setUp_;
    /// A parent comes before its children.
    SharedVector<Slot> slots_;
    Path played_;
    /// It leads to the node that was added last, so that a tree is built without replaying a line.
    Path lastAdded_;
};

/// Whether any node of the tree passes a test.
bool anyNode(const GameTree& tree, const std::function<bool(NodeId)>& passes);

/// False for a termination, a pass and the choice of a colour, which some formats leave out. So
/// they do not tell one game from another.
bool isIdentifyingMove(const GameTree& tree, NodeId id);

/// Whether a secret of the game as played is known only on another computer.
bool hasSealedMove(const GameTree& tree);

/// Why nothing more can be played.
Text gameIsOver();
Text tooManyMoves(std::size_t limit);
/// Why a computer forfeits.
Text illegalMove(std::string_view move, const Text& objection);

} // namespace quadrille
