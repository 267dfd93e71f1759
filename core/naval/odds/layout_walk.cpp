#include "core/naval/odds/layout_walk.h"

#include <limits>

namespace quadrille::naval {

LayoutWalk::LayoutWalk(const Evidence& evidence, Extent extent, Visit visit)
    : evidence_(evidence), extent_(extent), visit_(std::move(visit)), left_(evidence.afloat) {}

bool LayoutWalk::visitAll(std::int64_t maxSteps) {
    random_ = nullptr;
    stepsLeft_ = maxSteps;
    walk(1);
    return stepsLeft_ >= 0;
}

void LayoutWalk::visitOne(Random& random) {
    random_ = &random;
    stepsLeft_ = std::numeric_limits<std::int64_t>::max();
    walk(1);
}

const std::vector<int>* LayoutWalk::nextPlacements() const {
    for (std::size_t hit = 0; hit < evidence_.hits.size(); ++hit)
        if (std::ranges::none_of(chosen_, [&](int placement) {
                return evidence_.placements[placement].cellSet[evidence_.hits[hit]];
            }))
            return &evidence_.overHit[hit];
    for (int length = longestShip; length > 0 && extent_ == Extent::WholeFleet; --length)
        if (left_[length] > 0)
            return &evidence_.unhit[length];
    return nullptr;
}

void LayoutWalk::walk(double weight) {
    const std::vector<int>* placements = nextPlacements();
    if (!placements) {
        visit_(chosen_, left_, weight);
        return;
    }
    const auto place = [&](int placement, double factor) {
        int& left = left_[evidence_.placements[placement].ship.length];
        --left;
        chosen_.push_back(placement);
        walk(weight * factor);
        chosen_.pop_back();
        ++left;
    };
    double total = 0;
    int drawn = -1;
    for (const int placement : *placements) {
        if (--stepsLeft_ < 0)
            return;
        const int length = evidence_.placements[placement].ship.length;
        if (left_[length] == 0 || !std::ranges::all_of(chosen_, [&](int other) {
                return evidence_.placements.areCompatible(placement, other);
            }))
            continue;
        // Any of the equal ships could be the one over a hit.
        const double factor = double{evidence_.weights[placement]} *
                              (placements == &evidence_.unhit[length] ? 1 : left_[length]);
        total += factor;
        if (!random_)
            place(placement, factor);
        else if (random_->fraction() * total < factor)
            drawn = placement;
    }
    if (drawn >= 0)
        place(drawn, total);
}

} // namespace quadrille::naval
