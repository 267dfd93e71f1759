#pragma once

#include "core/naval/odds/berths.h"

namespace quadrille::naval {

/// Where one opponent is expected to hide, from their earlier fleets.
///
/// Each possible habit sorts the berths into classes: by shore, by heading, by part of the sea, by
/// shore and length, and one class a berth. A habit is believed only when the fleets fit it far
/// better than they fit chance, so an opponent without habits costs next to nothing.
class Habits {
public:
    /// The fleets come oldest first, and the recent ones count for more.
    Habits(const Berths& berths, const std::vector<Fleet>& fleets);

    /// Also heeds how close to each other the opponent likes ships, given the wrecks found so far.
    BerthWeights weightsOn(const Chart& chart) const;

private:
    struct Sighting {
        int berth;
        double weight;
    };

    void learn(const std::vector<Sighting>& sightings, const std::vector<int>& classOfBerth);
    void learnSpacing(const std::vector<Fleet>& fleets);
    /// The expected number of ships in each berth, by what has been learnt so far.
    std::vector<double> expectedShips() const;

    const Berths& berths_;
    BerthWeights weights_;
    /// By the distance between two ships. Empty without such a habit.
    std::vector<double> spacing_;
};

} // namespace quadrille::naval
