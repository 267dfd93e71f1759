#pragma once

#include "core/morpion/rules.h"

#include <stop_token>

namespace quadrille::morpion {

/// What a move leads to if both sides then play perfectly.
struct SolvedMove {
    Cell square;
    /// Above 0 it wins and below 0 it loses; the further from 0, the sooner.
    int value = 0;
    /// The winner's moves, from this one on. 0 in a draw.
    int moves = 0;
};

/// For every empty square of a board of up to 16, by negamax. They mean nothing once it is stopped.
std::vector<SolvedMove> solveMoves(const State& state, const std::stop_token& stop = {});

} // namespace quadrille::morpion
