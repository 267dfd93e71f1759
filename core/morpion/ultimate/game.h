#pragma once

#include "core/game/game_tree.h"
#include "core/morpion/ultimate/rules.h"

namespace quadrille::ultimate {

struct Ultimate {
    using Rules = ultimate::Rules;
    using State = ultimate::State;
    using View = State;
    using Move = Cell;

    static GameInfo info();
    static Capabilities<State, View> capabilities();
    static std::vector<Level<View, Move>> levels();

    static Result<Rules> rules(const OptionValues& /*options*/, const std::stop_token& /*stop*/) {
        return Rules();
    }
    static State start(Rules /*rules*/) { return {}; }
    static Result<State> play(const State& state, Cell square) {
        return ultimate::play(state, square);
    }
    static View view(const State& state, Seat /*seat*/) { return state; }
    static Seat toMove(const State& state) { return static_cast<Seat>(state.toMove()); }
    static Outcome outcome(const State& state) { return static_cast<Outcome>(state.outcome); }
    static bool isSecretPhase(const State& /*state*/) { return false; }
    static std::string_view endReason(const State& state) {
        return winningLine(state) ? "line" : "full board";
    }

    static Result<Cell> parse(Rules /*rules*/, std::string_view text) { return parseMove(text); }
    static std::string format(Rules /*rules*/, Cell square) { return formatMove(square); }
    static constexpr auto parseCell = parse;
    static constexpr auto formatCell = format;

    static Hint hint(const State& state, const std::stop_token& stop);
    static BoardMarks overlay(const State& state, const std::stop_token& stop);
    static Review review(std::span<const PlayedMove<State>> moves, const ReviewRequest& request);
};

const GameKind& kind();
PositionKey positionKeyOf(const State& state);

inline State stateOf(const GameTree& tree) {
    return tree.position().viewOfMover<State>();
}

} // namespace quadrille::ultimate
