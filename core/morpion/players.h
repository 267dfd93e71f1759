#pragma once

#include "core/lines/searchers.h"
#include "core/morpion/rules.h"

namespace quadrille::morpion {

// On a large grid, each of these hands over to a player of the games of lines.

/// Completes a line of its own when it can, and otherwise plays anywhere.
Cell playEasy(const State& state, const MoveRequest& request);
/// Also blocks a line, but does not see a double threat coming.
Cell playMedium(const State& state, const MoveRequest& request);
/// Negamax, at random among the best moves. A quicker win is a better one.
class Perfect {
public:
    Cell operator()(const State& state, const MoveRequest& request) const;

private:
    Master master_;
};

} // namespace quadrille::morpion
