#include "core/lines/engine/search_parameters.h"

namespace quadrille::lines::engine {

const SearchParameters& SearchParameters::standardFor(const Rules& rules) {
    static constexpr SearchParameters withCaptures{
        .leafFours = 1,
        .vcfMargin = 853,
        .futilityMargin = 141,
        .futilityBase = -121,
        .razorMargin = 415,
        .nullMoveReduction = 12,
        .nullMoveMargin = 160,
        .threeReplyCost = 5,
        .fourCost = 4,
        .threeCost = 6,
        .captureCost = 10,
        .reductionPerNat = 12,
        .reductionPerDoubling = 8,
        .reductionPerDeficit = 18,
        .cutNodeReduction = 2,
        .worseningReduction = 8,
        .pvReductionBonus = 2,
        .killerReductionBonus = 4,
        .moveCountBase = 11,
        .moveCountPerPly = 7,
        .priorityGapBase = 14,
        .priorityGapPerPly = 3,
        .historyWeight = 19,
        .unknownNodeReduction = 4,
        .singularExtension = 6,
        .singularMargin = 47,
        .aspirationWindow = 83,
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
