#pragma once

#include "core/game/record.h"
#include "core/lines/rules.h"

// A game as other programs see it: stones and passes, without the choice of a colour.

namespace quadrille::lines {

State boardOf(const GameTree& tree);
/// With their opening, which a set-up lifts from the board's.
Rules rulesOf(const GameTree& tree);

struct StoneList {
    std::vector<NodeId> nodes;
    ColourOutcome outcome;
};

/// The game as played.
StoneList stonesOf(const GameTree& tree);

struct ExportedStone {
    NodeId node;
    /// Lines that go on from where the game stopped must not pass for the game. So they stand in
    /// a variation that repeats its last stone.
    bool isRepeated = false;
};

/// The stones that may follow one in an export, the main line's first.
std::vector<ExportedStone> stonesAfter(const GameTree& tree, ExportedStone stone);
/// With those of any choice of a colour or resignation that follows it.
Annotations annotationsOfStone(const GameTree& tree, NodeId id);
/// What neither PGN nor SGF holds, as `Export` divides it. Without a move played, there is none for
/// a variation to repeat.
std::vector<Text> lossesOf(const Record& record);
std::vector<Text> minorLossesOf(const Record& record);

/// A person's name, or "Quadrille" and a level.
std::string exportedName(const Record& record, Colour colour);

} // namespace quadrille::lines
