#pragma once

#include "core/base/random.h"
#include "core/naval/odds/placements.h"

#include <functional>

namespace quadrille::naval {

/// Builds the layouts that agree with the evidence, one ship at a time: first over each hit, then
/// the rest. Equal ships are told apart.
class LayoutWalk {
public:
    enum class Extent : std::uint8_t { WoundedShips, WholeFleet };
    /// Gets the placements that were chosen, the ships left over, and the weight that this stands
    /// for.
    using Visit = std::function<void(std::span<const int> placements, const ByLength<int>& left,
                                     double weight)>;

    LayoutWalk(const Evidence& evidence, Extent extent, Visit visit);

    /// Gives up, and says so, after looking at that many placements.
    bool visitAll(std::int64_t maxSteps);
    /// Visits one layout, or none at a dead end. The expected weight of each is its true weight.
    void visitOne(Random& random);

private:
    const std::vector<int>* nextPlacements() const;
    void walk(double weight);

    const Evidence& evidence_;
    Extent extent_;
    Visit visit_;
    Random* random_ = nullptr;
    std::int64_t stepsLeft_ = 0;
    std::vector<int> chosen_;
    ByLength<int> left_;
};

} // namespace quadrille::naval
