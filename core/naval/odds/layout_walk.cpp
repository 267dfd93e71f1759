#include "core/naval/odds/layout_walk.h"

#include <limits>

namespace quadrille::naval {

LayoutWalk::LayoutWalk(const Evidence& evidence, Extent extent, Visit visit)
    : evidence_(evidence), extent_(extent), visit_(std::move(visit)), left_(evidence.afloat) {}

bool LayoutWalk::visitAll(std::int64_t maxPlies) {
    random_ = nullptr;
    stepsLeft_ = maxPlies;
    walk(1);
    return stepsLeft_ >= 0;
}

void LayoutWalk::visitOne(Random& random) {
    random_ = &random;
    stepsLeft_ = std::numeric_limits<std::int64_t>::max();
    walk(1);
}

const std::vector<int>* LayoutWalk::nextBerths() const {
    for (std::size_t hit = 0; hit < evidence_.hits.size(); ++hit)
        if (std::ranges::none_of(chosen_, [&](int berth) {
                return evidence_.berths[berth].cellSet[evidence_.hits[hit]];
            }))
            return &evidence_.overHit[hit];
    for (int length = longestShip; length > 0 && extent_ == Extent::WholeFleet; --length)
        if (left_[length] > 0)
            return &evidence_.unhit[length];
    return nullptr;
}

void LayoutWalk::walk(double weight) {
    const std::vector<int>* berths = nextBerths();
    if (!berths) {
        visit_(chosen_, left_, weight);
        return;
    }
    const auto place = [&](int berth, double factor) {
        int& left = left_[evidence_.berths[berth].ship.length];
        --left;
        chosen_.push_back(berth);
        walk(weight * factor);
        chosen_.pop_back();
        ++left;
    };
    double total = 0;
    int drawn = -1;
    for (const int berth : *berths) {
        if (--stepsLeft_ < 0)
            return;
        const int length = evidence_.berths[berth].ship.length;
        if (left_[length] == 0 || !std::ranges::all_of(chosen_, [&](int other) {
                return evidence_.berths.areCompatible(berth, other);
            }))
            continue;
        // Any of the equal ships could be the one over a hit.
        const double factor = double{evidence_.weights[berth]} *
                              (berths == &evidence_.unhit[length] ? 1 : left_[length]);
        total += factor;
        if (!random_)
            place(berth, factor);
        else if (random_->fraction() * total < factor)
            drawn = berth;
    }
    if (drawn >= 0)
        place(drawn, total);
}

} // namespace quadrille::naval
