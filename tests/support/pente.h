#pragma once

#include "core/base/strings.h"
#include "core/pente/game.h"

namespace quadrille::test {

inline Cell pentePoint(std::string_view name) {
    return *lines::parseMove({}, name);
}

/// White is to move, some way into a game.
inline lines::State pentePosition(std::string_view white, std::string_view black,
                                  PerSide<int> captured = {}, const pente::Rules& rules = {}) {
    lines::State state{.rules = rules, .captured = captured, .moves = std::vector<Cell>(10)};
    for (const Side side : bothSides)
        for (const std::string_view name : words(side == Side::First ? white : black))
            state.stones[*lines::parseMove(rules, name)] = side;
    return state;
}

} // namespace quadrille::test
