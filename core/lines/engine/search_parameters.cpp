#include "core/lines/engine/search_parameters.h"

namespace quadrille::lines::engine {

const SearchParameters& SearchParameters::standardFor(const Rules& rules) {
    static constexpr SearchParameters withCaptures{
        .leafFours = 1,
        .vcfMargin = 885,
        .futilityMargin = 112,
        .futilityBase = -50,
        .razorMargin = 464,
        .nullMoveReduction = 18,
        .nullMoveMargin = 203,
        .threeReplyCost = 4,
        .fourCost = 6,
        .threeCost = 6,
        .captureCost = 8,
        .reductionPerNat = 16,
        .reductionPerDoubling = 11,
        .reductionPerDeficit = 10,
        .cutNodeReduction = 5,
        .worseningReduction = 7,
        .pvReductionBonus = 0,
        .killerReductionBonus = 12,
        .moveCountBase = 11,
        .moveCountPerPly = 11,
        .priorityGapBase = 17,
        .priorityGapPerPly = 4,
        .historyWeight = 38,
        .unknownNodeReduction = 6,
        .singularExtension = 7,
        .singularMargin = 4,
        .aspirationWindow = 26,
    };
    static constexpr SearchParameters withoutCaptures{
        .leafFours = 1,
        .vcfMargin = 1,
        .futilityMargin = 123,
        .futilityBase = -45,
        .razorMargin = 348,
        .nullMoveReduction = 34,
        .nullMoveMargin = 67,
        .threeReplyCost = 5,
        .fourCost = 4,
        .threeCost = 5,
        .captureCost = 7,
        .reductionPerNat = 1,
        .reductionPerDoubling = 22,
        .reductionPerDeficit = 3,
        .cutNodeReduction = 2,
        .worseningReduction = 11,
        .pvReductionBonus = 0,
        .killerReductionBonus = 15,
        .moveCountBase = 10,
        .moveCountPerPly = 7,
        .priorityGapBase = 6,
        .priorityGapPerPly = 4,
        .historyWeight = 13,
        .unknownNodeReduction = 10,
        .singularExtension = 1,
        .singularMargin = 121,
        .aspirationWindow = 86,
    };
    return rules.hasCaptures() ? withCaptures : withoutCaptures;
}

} // namespace quadrille::lines::engine
