#pragma once

#include "core/game/seat.h"
#include "core/naval/chart.h"

#include <variant>

// Naval battle: each side hides a fleet, then they take turns to fire one shot. The answer is miss,
// hit, or sunk with the whole ship shown. Firing at a cell again is legal and costs the turn. The
// first to sink the other's fleet wins. House rules can give another shot after each new hit, or a
// salvo at each turn, raise islands, and let ships lie diagonally, though never through one
// another.

namespace quadrille::naval {

/// A fleet that only another machine knows.
struct SealedFleet {};

/// Hiding a fleet, or firing. Shots at a sealed fleet come with its owner's answers.
using Move = std::variant<Fleet, Salvo, SealedFleet, Shots>;

/// The first seat has no fleet, and is the only one to fire.
struct Hunt {
    /// It loses when they run out. Nothing for no limit.
    std::optional<int> shotsLeft;

    friend bool operator==(const Hunt&, const Hunt&) = default;
};

struct State {
    Rules rules;
    /// Empty until placed.
    PerSeat<Fleet> fleets = {};
    PerSeat<bool> isSealed = {};
    /// What is known of each side's own sea.
    PerSeat<Chart> charts{Chart(rules), Chart(rules)};
    Seat toMove = Seat::First;
    Outcome outcome = Outcome::Undecided;
    std::optional<Hunt> hunt = {};
};

/// What one side knows. It has no field for the enemy's ships afloat, so no player can cheat.
struct View {
    /// With this side's own fleet, which a handicap makes longer.
    Rules rules;
    /// Empty until placed.
    Fleet fleet = {};
    Chart home{rules};
    Chart enemy{rules};
    /// How many shots this side fires in its next turn.
    int salvoSize = 1;
    std::optional<Hunt> hunt = {};

    bool mustPlace() const { return fleet.empty() && !hunt; }

    friend bool operator==(const View&, const View&) = default;
};

/// With the fleet that this seat has.
Rules rulesFor(const State& state, Seat seat);
bool isPlacing(const State& state);
View viewOf(const State& state, Seat seat);
Result<State> play(const State& state, const Move& move);

} // namespace quadrille::naval
