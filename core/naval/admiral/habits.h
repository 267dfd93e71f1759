#pragma once

#include "core/naval/odds/placements.h"

namespace quadrille::naval {

/// Where one opponent is expected to hide, from their earlier fleets.
///
/// Each possible habit sorts the placements into classes: by edge class, by heading, by part of the
/// sea, by edge class and length, and one class a placement. A habit is believed only when the
/// fleets fit it far better than they fit chance, so an opponent without habits costs next to
/// nothing.
class Habits {
public:
    /// The fleets come oldest first, and the recent ones count for more.
    Habits(const Placements& placements, const std::vector<Fleet>& fleets);

    /// Also heeds how close to each other the opponent likes ships, given the wrecks found so far.
    PlacementWeights weightsOn(const Chart& chart) const;

private:
    struct Sighting {
        int placement;
        double weight;
    };

    void learn(const std::vector<Sighting>& sightings, const std::vector<int>& classOfPlacement);
    void learnSpacing(const std::vector<Fleet>& fleets);
    /// The expected number of ships in each placement, by what has been learnt so far.
    std::vector<double> expectedShips() const;

    const Placements& placements_;
    PlacementWeights weights_;
    /// By the distance between two ships. Empty without such a habit.
    std::vector<double> spacing_;
};

} // namespace quadrille::naval
