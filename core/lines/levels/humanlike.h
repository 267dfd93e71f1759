#pragma once

#include "core/game/strategy.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// Plays as a person does: it notices some of the tactics on the board, thinks of a few other
/// moves, and searches only those. It never misses a win in one. It counts nodes and not time, so a
/// faster machine makes it no stronger.
struct Humanlike {
    /// From 0, a child who has just learnt the rules, to 1.
    double strength;

    Cell operator()(const State& state, const MoveRequest& request) const;
};

} // namespace quadrille::lines
