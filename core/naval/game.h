#pragma once

#include "core/game/game_kind.h"
#include "core/naval/rules.h"

namespace quadrille::naval {

struct NavalBattle {
    using Rules = naval::Rules;
    using State = naval::State;
    using View = naval::View;
    using Move = naval::Move;

    static GameInfo info();
    static std::vector<Level<View, Move>> levels();
    static Coach coach();
    static Result<Rules> rules(const OptionValues& options);

    static State start(const Rules& rules) { return State{rules}; }
    static Result<State> play(const State& state, const Move& move) {
        return naval::play(state, move);
    }
    static View view(const State& state, Side side) { return viewOf(state, side); }
    static bool isSettingUp(const State& state) { return isPlacing(state); }

    /// A shot is "B7", and a fleet "A1-A5,C3-F3,...". An answer is "miss", "hit" or a wreck.
    static Result<Move> parse(const Rules& rules, std::string_view text);
    static std::string format(const Rules& rules, const Move& move);
    static std::string observation(const View& view);
    static std::string answer(const View& view);
    static Shooting shooting(const View& view);
};

const GameKind& kind();

} // namespace quadrille::naval
