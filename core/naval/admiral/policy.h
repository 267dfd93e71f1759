#pragma once

#include "core/naval/admiral/hiding.h"
#include "core/naval/admiral/targets.h"

#include <string>

namespace quadrille::naval {

/// The Admiral's tuned weights. resources/naval/README.md gives their format and their training.
struct Policy {
    std::array<Features, situationCount> aim{};
    /// Where ships keep apart, and where they may touch.
    std::array<Preferences, 2> preferences{};

    const Preferences& preferencesFor(const Rules& rules) const {
        return preferences.at(rules.shipsMayTouch ? 1 : 0);
    }
    /// The chance of firing at each target. A softmax of their scores.
    std::vector<double> chancesOf(const Targets& targets, double inverseTemperature) const;

    std::string format() const;
    static Result<Policy> parse(std::string_view text);
    static const Policy& standard();
};

/// Draws an index by its chance.
std::size_t drawFrom(std::span<const double> chances, Random& random);

} // namespace quadrille::naval
