#pragma once

#include "core/game/game_tree.h"
#include "core/lines/engine/solver.h"

// Lessons, puzzles and mistakes to learn from: positions in which the player has one thing to find.

namespace quadrille::lines {

struct Exercise {
    enum class Goal : std::uint8_t {
        /// Play on until the game is won by force.
        Win,
        /// One move, after which the opponent has no forced win.
        Defend,
        /// One move that passes `isMet`, and that the coach finds sound.
        Improve,
        /// One move that passes `isMet`.
        Task,
    };

    /// Names it in the player's progress, so it must never change.
    std::string id;
    Text title;
    Text task;
    Text praise;
    /// The exercise begins at its current node.
    GameTree tree;
    Goal goal = Goal::Win;
    std::function<bool(const State& after)> isMet = {};
    /// The moves that the shortest known win takes, or 0.
    int winsIn = 0;
    /// A move that is known to be right.
    std::optional<Cell> answer = {};

    State start() const { return tree.position().viewOfMover<State>(); }
};

struct Response {
    enum class Kind : std::uint8_t { Solved, GoesOn, Wrong };

    Kind kind;
    /// If it goes on: the defence that lasts longest, and the moves that the player still needs.
    Cell defence = {};
    int movesLeft = 0;
    /// After a wrong move: how the opponent answers it, and what that comes to.
    std::vector<Cell> refutation = {};
    Text reason = {};
};

/// Judges the move that led to `after`. Any move that meets the goal is right, however slowly it
/// wins.
Response respond(const Exercise& exercise, const State& after, const std::stop_token& stop = {});
/// A right move.
std::optional<Cell> solutionOf(const Exercise& exercise, const State& state,
                               const std::stop_token& stop = {});

/// The opponent's forced win after a defence, as far as a puzzle looks for one.
std::optional<engine::ForcedWin> refute(const State& after, const std::stop_token& stop = {});

} // namespace quadrille::lines
