#pragma once

#include "core/game/game_kind.h"
#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/lines/lines_game.h"
#include "core/pente/rules.h"

namespace quadrille::pente {

struct Pente : LinesGame {

    static GameInfo info();
    static Capabilities<State, View> capabilities();
    static std::vector<Level<View, Move>> levels();

    static Result<Rules> rules(const OptionValues& options, const std::stop_token& stop = {});
    static Result<State> play(const State& state, const Move& move) {
        return placeOrChoose(state, move);
    }

    static Hint hint(const State& state, const std::stop_token& stop) {
        return hintFor(state, stop);
    }
    static BoardMarks overlay(const State& state, const std::stop_token& /*stop*/) {
        return threatMarks(state);
    }
    static Review review(std::span<const PlayedMove<State>> moves, const ReviewRequest& request) {
        return reviewGame(moves, request);
    }
};

/// How each level plays once the colours are chosen.
std::vector<Level<State, Cell>> stoneLevels();

const GameKind& kind();

} // namespace quadrille::pente
