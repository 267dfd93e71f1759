#pragma once

#include "core/game/game_kind.h"

namespace quadrille {

/// Names a node for the life of its tree, and in every copy of that tree.
enum class NodeId : std::uint32_t { Root }; // NOLINT(performance-enum-size): it holds any index

/// Every node keeps its position, so this bounds the memory that a file or an analysis can claim.
inline constexpr std::size_t maxNodes = 50'000;

/// How a game can end off the board. With all but Agreement, the node's seat loses.
enum class Termination : std::uint8_t { Resignation, Time, Forfeit, Agreement };

/// A mark that someone has put on a cell, to go with a comment.
struct Markup {
    enum class Shape : std::uint8_t { Circle, Square, Triangle, Cross, Label };

    Shape shape;
    Cell cell;
    /// Only for the shape Label.
    std::string label = {};

    friend bool operator==(const Markup&, const Markup&) = default;
};

struct Annotations {
    std::string comment = {};
    std::vector<Markup> marks = {};
    /// How long the player took over the move.
    std::optional<std::chrono::milliseconds> time = {};

    bool hasNotes() const { return !comment.empty() || !marks.empty(); }

    friend bool operator==(const Annotations&, const Annotations&) = default;
};

/// A move or a termination, with the position after it. The root has neither.
struct Node {
    PositionPtr position;
    NodeId parent = NodeId::Root;
    /// The distance from the root.
    std::size_t ply = 0;
    Seat seat = Seat::First;
    std::string move = {};
    std::optional<Termination> termination = {};
    /// The first continues this line, and the others are variations.
    std::vector<NodeId> children = {};
    Annotations annotations = {};

    Outcome outcome() const;
};

/// Every line that has been played or written down in one game.
///
/// The main line follows each node's first child. The game as played is the main line as far as
/// the current node, and the rest of it is what Redo would play. A function that fails changes
/// nothing.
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
    std::size_t size() const { return nodes_.size(); }
    bool contains(NodeId id) const;
    const Node& node(NodeId id) const { return nodes_.at(static_cast<std::size_t>(id)); }
    const Position& positionBefore(NodeId id) const { return *node(node(id).parent).position; }

    /// The game as played, without the root.
    std::span<const NodeId> playedLine() const { return played_; }
    std::size_t ply() const { return played_.size(); }
    /// A node of the game as played. Ply 0 is the root.
    NodeId nodeAt(std::size_t ply) const { return ply == 0 ? NodeId::Root : played_.at(ply - 1); }
    bool isPlayed(NodeId id) const { return node(id).ply <= ply() && nodeAt(node(id).ply) == id; }
    NodeId current() const { return nodeAt(ply()); }
    const Node& currentNode() const { return node(current()); }
    const Position& position() const { return *currentNode().position; }
    /// The moves of the game as played, without a termination.
    std::vector<std::string> moves() const;

    Outcome outcome() const { return currentNode().outcome(); }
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
    std::optional<NodeId> next() const;
    void undo();
    void redo();
    /// Makes any node current, and the line to it the main line.
    void goTo(NodeId id);

    /// These add a last child, or find the one that is already there. The current node stays.
    Result<NodeId> addMove(NodeId parent, std::string_view move);
    Result<NodeId> addTermination(NodeId parent, Termination termination, Seat seat);
    /// Takes a node out, with all below it. If it was played, its parent becomes current.
    void remove(NodeId id);
    /// Adds every line of a tree of the same game, and its annotations where this one has none. Its
    /// game as played becomes this one's.
    void merge(const GameTree& other);
    Annotations& annotations(NodeId id) { return mutableNode(id).annotations; }

    /// The same tree, with the same ids, replayed with each move as `rewrite` gives it.
    Result<GameTree> rewritten(const std::function<std::string(const std::string&)>& rewrite) const;

private:
    GameTree(const GameKind& kind, OptionValues options, PositionPtr start);

    Node& mutableNode(NodeId id) { return nodes_.at(static_cast<std::size_t>(id)); }
    NodeId addChild(Node child);
    Status enter(const Result<NodeId>& child);

    const GameKind* kind_;
    OptionValues options_;
    std::string setUp_;
    /// A parent comes before its children.
    std::vector<Node> nodes_;
    std::vector<NodeId> played_;
};

/// Whether any node of the tree passes a test.
bool anyNode(const GameTree& tree, const std::function<bool(const Node&)>& passes);
/// Whether a tree holds more than its game as played.
bool hasNotesOrVariations(const GameTree& tree);

/// Why nothing more can be played.
Text gameIsOver();
/// Why a computer forfeits.
Text illegalMove(std::string_view move, const Text& objection);

} // namespace quadrille
