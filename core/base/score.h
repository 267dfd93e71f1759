#pragma once

#include "core/base/side.h"

#include <cmath>
#include <utility>

namespace quadrille {

/// One player's results in a series of games.
struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(Outcome outcome, Side own) {
        if (const auto side = winner(outcome))
            ++(side == own ? wins : losses);
        else
            ++draws;
    }

    int games() const { return wins + draws + losses; }
    double points() const { return wins + draws / 2.0; }
    double share() const { return points() / games(); }

    /// The 95% Wilson interval of the share.
    std::pair<double, double> interval() const {
        const double k = 1.96 * 1.96 / games();
        const double middle = (share() + k / 2) / (1 + k);
        const double half = std::sqrt(k * (share() * (1 - share()) + k / 4)) / (1 + k);
        return {std::fmax(0, middle - half), std::fmin(1, middle + half)};
    }
};

} // namespace quadrille
