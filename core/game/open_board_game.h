#pragma once

#include "core/base/point_notation.h"
#include "core/game/game.h"

namespace quadrille {

/// The part of a Game that is common to those where both sides see everything and a move is one
/// point of the board.
template <class RulesType, class StateType>
struct OpenBoardGame {
    using Rules = RulesType;
    using State = StateType;
    using View = State;
    using Move = Cell;

    static State start(const Rules& rules) { return State{rules}; }
    static View view(const State& state, Side /*side*/) { return state; }
    static bool isSettingUp(const State& /*state*/) { return false; }
    static Result<Move> parse(const Rules& rules, std::string_view text) {
        return parsePoint(rules.board, text);
    }
    static std::string format(const Rules& rules, Move move) {
        return formatPoint(rules.board, move);
    }
};

} // namespace quadrille
