#pragma once

#include "core/game/game_kind.h"
#include "core/game/open_board_game.h"
#include "core/morpion/rules.h"

namespace quadrille::morpion {

struct Morpion : OpenBoardGame<Rules, State> {
    static GameInfo info();
    static std::vector<Level<View, Move>> levels();
    static Coach coach();
    static Result<Rules> rules(const OptionValues& options);
    static Result<State> play(const State& state, Move move);
};

const GameKind& kind();

} // namespace quadrille::morpion
