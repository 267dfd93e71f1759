#pragma once

#include "app/train/lines/game_log.h"

#include <array>
#include <cstdint>

namespace quadrille::train {

/// One position as the network sees it, and what it should say.
struct Example {
    /// The four lines of each point that has a stone on one of them or is a candidate move. The
    /// candidates come first, and the very first is the one that was played.
    std::vector<std::array<std::uint16_t, 4>> points;
    std::size_t candidates = 0;
    Colour toMove = Colour::First;
    /// The capture levels of the side to move and of its opponent.
    std::array<int, 2> captures = {};
    /// For the side to move: the search's opinion, tempered by the result.
    float winChance = 0;
};

/// Leaves out the positions in which a win is threatened, since the search never evaluates those.
void addExamples(const LoggedGame& game, std::vector<Example>& examples);

} // namespace quadrille::train
