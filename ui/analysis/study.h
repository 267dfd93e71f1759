#pragma once

#include "core/library/library_service.h"
#include "core/training/learner.h"

namespace quadrille::ui {

/// What all the analysis pages of one kind of game share. It outlives them, so its choices stay
/// when one leaves and comes back.
struct Study {
    library::LibraryService& library;
    /// Whoever is playing.
    std::function<Learner()> learner;
    /// The explorer's player, as typed, with the side and the ratings.
    library::Filter filter = {};
    bool isEngineOn = true;
};

} // namespace quadrille::ui
