#pragma once

#include "core/lines/rules.h"

namespace quadrille::lines::engine {

/// Depths are in eighths of a ply.
inline constexpr int onePly = 8;

/// What shapes the search. `quadrille-train tune` finds the values.
struct SearchParameters {
    /// How many fours in a row a leaf tries.
    int leafFours = 2;
    int futilityMargin = 140;
    int futilityBase = 0;
    int razorMargin = 5000;
    int nullMoveReduction = 24;
    /// The depth that a move uses up: against a four, against an open three, and as a four.
    int forcedReplyCost = 2;
    int threeReplyCost = 4;
    int fourCost = 8;
    /// In 32nds of a ply, by how much less likely a move is than the first, and by its rank.
    int reductionPerNat = 16;
    int reductionPerDoubling = 12;
    int pvReductionBonus = 6;
    int killerReductionBonus = 8;
    /// In quarters of a move.
    int moveCountBase = 12;
    int moveCountPerPly = 12;
    /// In quarters of a nat.
    int priorityGapBase = 12;
    int priorityGapPerPly = 4;
    /// How much a move's record in this search adds to its priority.
    int historyWeight = 0;
    /// For a node that the table has no move for.
    int unknownNodeReduction = 0;
    int singularExtension = 0;
    int singularMargin = 100;
    int aspirationWindow = 5000;

    static const SearchParameters& standardFor(const Rules& rules);
};

} // namespace quadrille::lines::engine
