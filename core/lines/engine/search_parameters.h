#pragma once

#include "core/lines/rules.h"

namespace quadrille::lines::engine {

/// Depths are in eighths of a ply.
inline constexpr int onePly = 8;

/// What shapes the search. `quadrille-train tune` finds the values.
struct SearchParameters {
    /// How many fours in a row a leaf tries.
    int leafFours = 1;
    /// A leaf that is further behind than this tries none.
    int vcfMargin = 800;
    int futilityMargin = 140;
    int futilityBase = 0;
    int razorMargin = 300;
    int nullMoveReduction = 24;
    int nullMoveMargin = 30;
    /// The depth that a move uses up: against a four, against an open three, and as a four.
    int forcedReplyCost = 2;
    int threeReplyCost = 4;
    int fourCost = 8;
    /// The same for a move that makes an open three, and for a capture.
    int threeCost = 7;
    int captureCost = 8;
    /// In 32nds of a ply, by how much less likely a move is than the first, and by its rank.
    int reductionPerNat = 16;
    int reductionPerDoubling = 12;
    /// The same by how far the evaluation is below alpha, in nats.
    int reductionPerDeficit = 4;
    /// Where a cutoff is expected, and where the evaluation has fallen since the side's last move.
    int cutNodeReduction = 2;
    int worseningReduction = 2;
    int pvReductionBonus = 6;
    int killerReductionBonus = 8;
    /// In quarters of a move.
    int moveCountBase = 12;
    int moveCountPerPly = 12;
    /// In quarters of a nat.
    int priorityGapBase = 12;
    int priorityGapPerPly = 4;
    /// How much a move's record in this search adds to its priority.
    int historyWeight = 8;
    /// For a node that the table has no move for.
    int unknownNodeReduction = 4;
    int singularExtension = 2;
    int singularMargin = 100;
    int aspirationWindow = 100;

    static const SearchParameters& standardFor(const Rules& rules);
};

} // namespace quadrille::lines::engine
