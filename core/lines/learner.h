#pragma once

#include "core/game/strategy.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// Plays like someone who is learning the game: near the last stone, with no plan, and noticing
/// only some of what is on the board. Each figure is the chance, at every move, of noticing one
/// thing.
struct Learner {
    double seesWin;
    double seesLoss;
    double seesCapture;
    /// That a row of its own can grow to three or four.
    double seesRow;
    /// That a row of the opponent's can grow to four.
    double seesThree = 0;

    Cell operator()(const State& state, const MoveRequest& request) const;
};

} // namespace quadrille::lines
