#pragma once

#include "core/game/game_kind.h"
#include "core/pente/opening.h"

namespace quadrille::pente {

struct Pente {
    using Rules = lines::Rules;
    using View = lines::State;
    using Move = pente::Move;

    /// The board, with its turn and its result told by seat and not by colour.
    struct State {
        View board;
        Rules rules = board.rules;
        Side toMove = seatToMove(board);
        Outcome outcome = bySeat(board, board.outcome);
    };

    static GameInfo info();
    static std::vector<Level<View, Move>> levels();
    static Coach coach();
    static Result<Rules> rules(const OptionValues& options);

    static State start(const Rules& rules) { return {View{rules}}; }
    static Result<State> play(const State& state, const Move& move);
    static View view(const State& state, Side /*side*/) { return state.board; }
    static bool isSettingUp(const State& /*state*/) { return false; }

    /// A stone is "K10", and a choice "white" or "black".
    static Result<Move> parse(const Rules& rules, std::string_view text);
    static std::string format(const Rules& rules, const Move& move);
};

/// How each level plays once the colours are settled.
std::vector<Level<State, Cell>> stoneLevels();

const GameKind& kind();

} // namespace quadrille::pente
