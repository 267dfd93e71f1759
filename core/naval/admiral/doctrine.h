#pragma once

#include "core/naval/admiral/hiding.h"
#include "core/naval/admiral/targets.h"

#include <string>

namespace quadrille::naval {

/// The Admiral's tuned weights. resources/naval/README.md gives their format and their training.
struct Doctrine {
    std::array<Traits, situationCount> aim{};
    /// Where ships keep apart, and where they may touch.
    std::array<Tastes, 2> tastes{};

    const Tastes& tastesFor(const Rules& rules) const {
        return tastes.at(rules.shipsMayTouch ? 1 : 0);
    }
    /// The chance of firing at each target. The greater the sharpness, the more the best is
    /// favoured.
    std::vector<double> chancesOf(const Targets& targets, double sharpness) const;

    std::string format() const;
    static Result<Doctrine> parse(std::string_view text);
    static const Doctrine& standard();
};

/// Draws an index by its chance.
std::size_t drawFrom(std::span<const double> chances, Random& random);

} // namespace quadrille::naval
