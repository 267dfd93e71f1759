#pragma once

#include "core/naval/admiral/policy.h"

#include <iosfwd>

// Policy gradient: make a choice at random, see how the game goes, and lean towards what went well.

namespace quadrille::train {

/// A first guess: it fires at likely cells, hunts on a lattice, and hides uniformly.
naval::Policy untrainedPolicy();

/// Against uniform fleets. Only the weights for these rules' kind of contact change.
void trainAim(naval::Policy& policy, const naval::Rules& rules, int games, Random& random,
              std::ostream& log);
/// Against an Admiral that learns from every fleet.
void trainHiding(naval::Policy& policy, const naval::Rules& rules, int games, Random& random,
                 std::ostream& log);

} // namespace quadrille::train
