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
    static Capabilities<State, View> capabilities();
    static std::vector<Level<View, Move>> levels();

    static Result<Rules> rules(const OptionValues& options, const std::stop_token& stop = {});
    static State start(const Rules& rules) { return State{rules}; }
    static Result<State> play(const State& state, const Move& move) {
        return naval::play(state, move);
    }
    static View view(const State& state, Seat seat) { return viewOf(state, seat); }
    static Seat toMove(const State& state) { return state.toMove; }
    static Outcome outcome(const State& state) { return state.outcome; }
    static std::string_view endReason(const State& state) {
        return state.hunt && state.outcome == Outcome::SecondWins ? "out of shots" : "fleet sunk";
    }
    static bool isSecretPhase(const State& state) { return isPlacing(state); }

    /// A shot is "B7", a salvo "B7+D2", and a fleet "A1-A5,C3-F3". Answers follow a "=".
    static Result<Move> parse(const Rules& rules, std::string_view text);
    static std::string format(const Rules& rules, const Move& move);
    static Result<Cell> parseCell(const Rules& rules, std::string_view text);
    static std::string formatCell(const Rules& rules, Cell cell);

    static Hint hint(const View& view, const std::stop_token& stop);
    static BoardMarks overlay(const View& view, const std::stop_token& stop);
    static Review review(std::span<const PlayedMove<View>> moves, const ReviewRequest& request);
};

const GameKind& kind();

} // namespace quadrille::naval
