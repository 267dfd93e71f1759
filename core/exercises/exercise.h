#pragma once

#include "core/game/game_tree.h"

// A lesson, a puzzle, a mission or a mistake to try again: a position of any game, in which the
// player has something to do.

namespace quadrille {

/// What follows a move of the player's.
struct Response {
    enum class Kind : std::uint8_t {
        GoesOn,
        /// The move is to be taken back.
        Wrong,
        Over,
    };

    Kind kind;
    Text words = {};
    /// Without one, the page has a usual headline for each kind.
    std::optional<Text> headline = {};
    /// The opponent's move, which is played before the words are shown.
    std::string reply = {};
    /// After a wrong move: how the opponent would answer.
    BoardMarks marks = {};
    /// Once it is over: what it is worth before any hint is counted. A failure may still earn some.
    int stars = mostStars;
    bool isSuccess = true;
};

struct Exercise {
    Text title;
    Text task;
    /// It begins at the current node, and the player has the seat that is to move.
    GameTree tree;
    /// These two may search. `respond` takes the game just after the player's move.
    std::function<Response(const GameTree& game, const std::stop_token& stop)> respond;
    std::function<std::optional<Hint>(const GameTree& game, const std::stop_token& stop)> hint;
    /// Why a move is turned down before it is played. It answers at once.
    std::function<std::optional<Text>(const GameTree& game, const std::string& move)> objection =
        {};
    /// The level that replies, if it is one.
    std::string opponent = {};
};

} // namespace quadrille
