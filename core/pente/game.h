#pragma once

#include "core/game/game_kind.h"
#include "core/lines/lines_game.h"
#include "core/pente/rules.h"

namespace quadrille::pente {

struct Pente : LinesGame {
    using Move = StoneOrChoice;

    static GameInfo info();
    static std::vector<Level<View, Move>> levels();

    static Result<Rules> rules(const OptionValues& options, const std::stop_token& stop = {});
    static Result<State> play(const State& state, const Move& move) {
        return placeOrChoose(state, move);
    }
    /// A stone is "K10", and a choice "white" or "black".
    static Result<Move> parse(const Rules& rules, std::string_view text);
    static std::string format(const Rules& rules, const Move& move);

    static Hint hint(const State& state, const std::stop_token& stop);
    static BoardMarks overlay(const State& state, const std::stop_token& stop);
    static Review review(std::span<const PlayedMove<State>> moves, const ReviewRequest& request);
};

/// How each level plays once the colours are chosen.
std::vector<Level<State, Cell>> stoneLevels();

const GameKind& kind();

} // namespace quadrille::pente
