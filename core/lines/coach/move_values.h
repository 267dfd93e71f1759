#pragma once

#include "core/game/coach.h"
#include "core/lines/engine/solver.h"

namespace quadrille::lines {

/// What the engine makes of one move of a game, in its scores for the mover.
struct MoveValue {
    struct Alternative {
        Cell move;
        int score;
    };

    int played = 0;
    /// The best of the other moves. Nothing if there is none.
    std::optional<Alternative> other = {};
    /// The mover's proved win.
    std::optional<engine::ForcedWin> win = {};

    /// Of the position before the move.
    int best() const { return other ? std::max(played, other->score) : played; }
    /// The chance of winning that the move gave away.
    double cost() const;
};

/// The nodes of the review's thorough searches and proofs.
engine::SearchLimits thoroughLimits(const ReviewRequest& request);

/// A value for each move, and one more for the position after the last, in which only `played` and
/// `win` are set. It reports up to `share` of the request's progress, and is empty once stopped.
///
/// It works from the end of the game, and a move is worth what the position after it turned out to
/// be worth. So no move raises its own player's chances, and a forced reply changes nothing.
std::vector<MoveValue> valuesOf(std::span<const PlayedMove<State>> moves,
                                const ReviewRequest& request, double share);

} // namespace quadrille::lines
