#pragma once

#include "core/exercises/exercise.h"
#include "core/lines/engine/solver.h"

namespace quadrille::lines {

/// A position in which the engine judges each move. Any move that meets the goal is right, however
/// slowly it wins.
struct Problem {
    enum class Goal : std::uint8_t {
        /// Play on until the game is won by force.
        Win,
        /// One move, after which the opponent has no forced win.
        Defend,
        /// One move other than `mistake`, which the coach finds sound.
        Improve,
    };

    /// It begins at the current node.
    GameTree tree;
    Goal goal = Goal::Win;
    Text praise = {};
    /// The moves that the shortest known win takes, or 0.
    int winsIn = 0;
    /// A move that is known to be right, and one that is known to be wrong.
    std::optional<Cell> answer = {};
    std::optional<Cell> mistake = {};

    Exercise exercise(Text title, Text task) const;
};

/// The opponent's forced win after a defence, as far as a puzzle looks for one.
std::optional<engine::ForcedWin> refute(const State& after, const std::stop_token& stop = {});

} // namespace quadrille::lines
