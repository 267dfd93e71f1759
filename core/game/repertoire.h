#pragma once

#include "core/game/record.h"

namespace quadrille {

/// The name of the tag that makes an analysis a repertoire. Its value is "first" or "second".
inline constexpr const char* repertoireTag = "Repertoire";

/// The colour whose repertoire the record is, if it is one.
std::optional<Colour> repertoireColourOf(const Record& record);
std::string repertoireTagFor(std::optional<Colour> colour);

/// The moves that someone means to play with one colour, by position. So it sees through move
/// orders and the board's symmetries.
class Repertoire {
public:
    /// A larger tree is a library of openings, which nobody learns by heart.
    static constexpr std::size_t maxMoves = 5000;

    struct Step {
        /// In the standard orientation of the position before it.
        Cell move;
        /// The hash of the position after it.
        std::uint64_t next;

        friend auto operator<=>(const Step&, const Step&) = default;
    };

    struct Spot {
        /// A node that reaches it: the first from which a step is made, if any is.
        NodeId node;
        PositionPtr position;
        PositionKey key;
        std::vector<Step> steps = {};

        Colour colourToMove() const { return position->colourOf(position->toMove()); }
    };

    /// The sides take turns in it, and its first and last steps are the owner's.
    struct Line {
        /// It starts after any choice of colours.
        NodeId start;
        std::vector<Step> steps;
        /// The hash of the position before each of the owner's steps.
        std::vector<std::uint64_t> questions;
    };

    static bool canHold(const GameTree& tree);
    /// The game must have an analysis.
    Repertoire(GameTree tree, Colour colour);

    const GameTree& tree() const { return tree_; }
    Colour colour() const { return colour_; }
    /// By hash.
    const std::map<std::uint64_t, Spot>& spots() const { return spots_; }
    bool holds(const Position& position) const { return spots_.contains(position.key()->hash); }
    /// One for each branch. Where a branch ends in a position that another goes on from, it goes
    /// on.
    std::vector<Line> lines() const;

private:
    struct Arrival {
        std::uint64_t hash;
        /// Nothing unless the move was a stone that passed the turn.
        std::optional<Step> step;
    };

    std::optional<Line> lineTo(NodeId leaf) const;

    GameTree tree_;
    Colour colour_;
    std::map<std::uint64_t, Spot> spots_;
    std::map<NodeId, Arrival> arrivals_;
};

} // namespace quadrille
