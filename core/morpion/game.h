#pragma once

#include "core/game/game_kind.h"
#include "core/lines/lines_game.h"
#include "core/morpion/rules.h"

namespace quadrille::morpion {

struct Morpion : LinesGame {

    static GameInfo info();
    static Capabilities<State, View> capabilities();
    static std::vector<Level<View, Move>> levels();

    static Result<Rules> rules(const OptionValues& options, const std::stop_token& stop = {});
    static Result<State> play(const State& state, const Move& move);

    static Hint hint(const State& state, const std::stop_token& stop);
    static BoardMarks overlay(const State& state, const std::stop_token& stop);
    static Review review(std::span<const PlayedMove<State>> moves, const ReviewRequest& request);
};

const GameKind& kind();

} // namespace quadrille::morpion
