#pragma once

#include "core/lines/rules.h"

namespace quadrille::lines::engine {

/// Depths are in eighths of a ply.
inline constexpr int onePly = 8;

/// What shapes the search. `quadrille-train RULES-tune` finds the values.
struct SearchParameters {
    /// How many fours in a row a leaf tries.
    int leafFours = 0;
    /// A leaf that is further behind than this tries none.
    int vcfMargin = 0;
    int futilityMargin = 0;
    int futilityBase = 0;
    int razorMargin = 0;
    int nullMoveReduction = 0;
    int nullMoveMargin = 0;
    /// The depth that a move uses up: against an open three, and as a four. Against a four it is
    /// free.
    int threeReplyCost = 0;
    int fourCost = 0;
    /// The same for a move that makes an open three, and for a capture.
    int threeCost = 0;
    int captureCost = 0;
    /// In 32nds of a ply, by how much less likely a move is than the first, and by its rank.
    int reductionPerNat = 0;
    int reductionPerDoubling = 0;
    /// The same by how far the evaluation is below alpha, in nats.
    int reductionPerDeficit = 0;
    /// Where a cutoff is expected, and where the evaluation has fallen since the side's last move.
    int cutNodeReduction = 0;
    int worseningReduction = 0;
    int pvReductionBonus = 0;
    int killerReductionBonus = 0;
    /// In quarters of a move.
    int moveCountBase = 0;
    int moveCountPerPly = 0;
    /// In quarters of a nat.
    int priorityGapBase = 0;
    int priorityGapPerPly = 0;
    /// How much a move's record in this search adds to its priority.
    int historyWeight = 0;
    /// For a node that the table has no move for.
    int unknownNodeReduction = 0;
    int singularExtension = 0;
    int singularMargin = 0;
    int aspirationWindow = 0;

    static const SearchParameters& standardFor(const Rules& rules);
};

} // namespace quadrille::lines::engine
