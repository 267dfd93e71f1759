#pragma once

#include "core/game/game_tree.h"
#include "core/pente/rules.h"

#include <functional>
#include <stop_token>

// Puzzles and lessons: positions in which the player has one thing to find.

namespace quadrille::pente {

struct Exercise {
    /// Names it in the player's progress, so it must never change.
    std::string id;
    Text title;
    Text task;
    Text praise;
    /// The exercise begins at its current node.
    GameTree tree;
    /// Whether the first move does what is asked. Without it, the player must win by force.
    std::function<bool(const State& after)> isMet = {};
    /// The moves that the shortest known win takes, or 0.
    int winsIn = 0;

    State start() const { return tree.position().viewOfMover<State>(); }
};

/// One line of text: the length of the win, a rules id, and the moves that lead to the position.
struct Puzzle {
    int winsIn = 0;
    /// With "+free" if the switch for move 3 is on.
    std::string rules;
    std::vector<std::string> moves;

    std::string format() const;
    /// Nothing if the line is damaged. The moves are checked by `exercise`.
    static std::optional<Puzzle> parse(std::string_view line);
    std::optional<Exercise> exercise(int number) const;
};

inline constexpr int longestPuzzle = 6;
const std::vector<Puzzle>& standardPuzzles();
std::vector<Exercise> lessons();

struct Response {
    enum class Kind : std::uint8_t { Solved, GoesOn, Wrong };

    Kind kind;
    /// If it goes on: the defence that lasts longest, and the moves that the player still needs.
    Cell defence = {};
    int movesLeft = 0;
};

/// Judges the move that led to `after`. Any move is right that is proved to win, however slowly.
Response respond(const Exercise& exercise, const State& after, const std::stop_token& stop = {});
/// A right move.
std::optional<Cell> solutionOf(const Exercise& exercise, const State& state,
                               const std::stop_token& stop = {});

} // namespace quadrille::pente
