#pragma once

#include "core/exercises/exercise.h"
#include "core/naval/chart.h"

namespace quadrille::naval {

/// A short scene on a sea of its own. Its stars are for aim, as the review judges it, so running
/// out of shots or losing the duel with good aim earns them too.
struct Mission {
    /// Names it in the player's progress, so it must never change.
    std::string id;
    Text title;
    Text story;
    std::string fleet;
    /// Rows that are separated by spaces: "#" is land, "o" a miss, "x" a hit and "." the rest.
    std::string map;
    /// 0 for no limit.
    int shots = 0;
    /// The key of a house rule that is on.
    std::string houseRule = {};
    /// The level that fires back, which makes it a duel.
    std::string opponent = {};
    bool startsAShipDown = false;

    Size sea() const;
    std::vector<Cell> cellsShowing(char sign) const;
    /// Each seed hides the ships anew, every layout that fits the map being as likely.
    Exercise exercise(std::uint64_t seed) const;
};

/// From the easiest.
const std::vector<Mission>& missions();

} // namespace quadrille::naval
