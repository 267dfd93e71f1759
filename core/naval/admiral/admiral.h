#pragma once

#include "core/game/strategy.h"
#include "core/naval/admiral/habits.h"
#include "core/naval/admiral/policy.h"
#include "core/naval/rules.h"

namespace quadrille::naval {

/// The strongest level. Its move depends only on the view and the request; what it keeps between
/// moves merely saves working it out again.
class Admiral {
public:
    /// The policy must outlive it. Without one it takes the one that ships.
    explicit Admiral(const Policy* policy = nullptr) : policy_(policy) {}

    Move operator()(const View& view, const MoveRequest& request);

private:
    void prepare(const Rules& rules, const Observations& observations);

    const Policy* policy_;
    std::shared_ptr<const Placements> placements_;
    Observations observations_;
    std::shared_ptr<const Habits> habits_;
};

} // namespace quadrille::naval
